public class TennisGame {
    private static final String[] WORDS = {"love", "fifteen", "thirty", "forty"};

    private int server;
    private int receiver;

    public void winPoint(int side) {
        if (side == 1) server++;
        else receiver++;
    }

    public String call() {
        int lead = server - receiver;
        if (lead == 0) return server >= 3 ? "deuce" : WORDS[server] + "-all";
        if (Math.max(server, receiver) < 4) return WORDS[server] + "-" + WORDS[receiver];
        return (Math.abs(lead) == 1 ? "advantage" : "game") + (lead > 0 ? " in" : " out");
    }
}
