/** Threads keep the only references to objects in deep frames, and leave those by return and by exception. */
public class DeepStacks {
    static final int THREADS = 5, DIVES = 12, DEPTH = 300;

    static class Token {
        final int[] cells;

        Token(int value) {
            cells = new int[1 + value % 40];
            cells[cells.length - 1] = value;
        }

        int value() { return cells[cells.length - 1]; }
    }

    static class Surface extends RuntimeException {
        private static final long serialVersionUID = 1;
        final int level;

        Surface(int level) {
            super(null, null, false, false);
            this.level = level;
        }
    }

    static class Diver extends Thread {
        Object litter;
        int damaged, caught;
        long sum;

        long dive(int level, int seed, Token above) {
            Token mine = new Token(seed + level);
            litter = new byte[100];
            if (level == DEPTH) {
                for (int i = 0; i < 60; i++) litter = new long[50];
                if (seed % 3 != 0) throw new Surface(seed * 37 % 6 * 50);
                return 0;
            }
            long below = level % 50 == 0 ? diveAndCatch(level, seed, mine) : dive(level + 1, seed, mine);
            litter = new Token(level);
            if (mine.value() != seed + level || above.value() != seed + level - 1) damaged++;
            return below + mine.value();
        }

        long diveAndCatch(int level, int seed, Token mine) {
            try {
                return dive(level + 1, seed, mine);
            } catch (Surface surface) {
                if (surface.level != level) throw surface;
                caught++;
                return mine.value();
            }
        }

        @Override
        public void run() {
            for (int seed = 1; seed <= DIVES; seed++) sum += dive(0, seed, new Token(seed - 1));
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Diver[] divers = new Diver[THREADS];
        for (int i = 0; i < THREADS; i++) (divers[i] = new Diver()).start();
        for (Diver diver : divers) {
            diver.join();
            System.out.println("sum " + diver.sum + ", caught " + diver.caught + ", damaged " + diver.damaged);
        }
    }
}
