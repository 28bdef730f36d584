import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class BowlingGame {
    private final List<Integer> balls = new ArrayList<>();
    private final String[] marks = new String[10];
    private int current = 0;
    private int standing = 10;
    private boolean isNewRack = true;

    public BowlingGame() {
        Arrays.fill(marks, "");
    }

    public void roll(int pins) {
        if (isOver()) throw new Protocol.Refusal("game-over");
        if (pins < 0) throw new Protocol.Refusal("invalid-pins");
        if (pins > standing) throw new Protocol.Refusal("too-many-pins");
        balls.add(pins);
        marks[current] += markOf(pins);
        boolean endsFrame = isFrameComplete();
        isNewRack = endsFrame || pins == standing;
        standing = isNewRack ? 10 : standing - pins;
        if (endsFrame) current++;
    }

    public int score() {
        for (int frame = 10; frame >= 1; frame--) {
            if (runningTotal(frame) != null) return runningTotal(frame);
        }
        return 0;
    }

    public boolean isOver() {
        return current == 10;
    }

    public String marks(int frame) {
        return marks[frame - 1];
    }

    public Integer runningTotal(int frame) {
        int total = 0;
        int first = 0;
        for (int index = 0; index < frame; index++) {
            int counted = earnsBonus(marks[index]) ? 3 : 2;
            if (first + counted > balls.size()) return null;
            for (int pins : balls.subList(first, first + counted)) total += pins;
            first += marks[index].length();
        }
        return total;
    }

    private String markOf(int pins) {
        if (pins == standing) return isNewRack ? "X" : "/";
        return pins == 0 ? "-" : String.valueOf(pins);
    }

    private boolean isFrameComplete() {
        String written = marks[current];
        if (current < 9) return written.equals("X") || written.length() == 2;
        return written.length() == (earnsBonus(written) ? 3 : 2);
    }

    private static boolean earnsBonus(String written) {
        return written.contains("X") || written.contains("/");
    }
}
