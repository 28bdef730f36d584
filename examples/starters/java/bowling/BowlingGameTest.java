import java.util.Objects;

public class BowlingGameTest {
    public static void main(String[] args) {
        aGameOfOnePinABall();
        System.out.println("Your tests pass.");
    }

    static void aGameOfOnePinABall() {
        var game = new BowlingGame();
        for (int ball = 0; ball < 20; ball++) game.roll(1);
        assertEquals(20, game.score());
    }

    static void assertEquals(Object expected, Object got) {
        if (!Objects.equals(expected, got)) {
            throw new AssertionError("expected <" + expected + ">, got <" + got + ">");
        }
    }
}
