import cortado.Processor;
import java.util.concurrent.locks.LockSupport;

/**
 * Times a top-priority thread, while more threads than cores allocate from 300 frames deep, and copy
 * and clone large reference arrays. Arguments: a number of periods of 200 microseconds, and one of
 * "sleep" or "park", for how late the thread is released in each, in cycles; or "spin", for the least
 * share of a millisecond that it gets if it never waits.
 */
public class Jitter {
    static final int DEPTH = 300, ELEMENTS = 100_000, WARM_UP = 3, TURNS = 512;
    static final int PERIOD = Processor.clockHz() / 5000, LONGEST_TURN = 100;
    static final Object[] shelf = new Object[ELEMENTS];
    static volatile boolean isDone;

    static void churn(int seed, int firstTurn) {
        Object[] small = new Object[100];
        for (int turn = firstTurn; turn < firstTurn + TURNS && !isDone; turn++) {
            shelf[turn * 97 % 2000 * 50] = new int[turn % 32];
            if (turn % 64 == 0) small = small.clone();
            if (turn % 256 == 0) System.arraycopy(shelf, turn % 1000, shelf, 90_000, 5000);
            if (seed == 0 && turn % 2048 == 2047) shelf[1] = shelf.clone().length;
        }
    }

    static Object dive(int depth, int seed, int turn) {
        Object mine = new int[] {depth};
        if (depth == DEPTH) churn(seed, turn);
        else dive(depth + 1, seed, turn);
        return mine;
    }

    static void waitUntil(long cycle, boolean parks) throws InterruptedException {
        if (!parks) Processor.sleepUntil(cycle);
        else LockSupport.parkNanos((cycle - Processor.cycles()) * 1000 / (Processor.clockHz() / 1_000_000));
    }

    static void measureJitter(int releases, boolean parks) throws InterruptedException {
        long due = 0, earliest = Long.MAX_VALUE, latest = 0;
        for (int release = -WARM_UP; release < releases; release++) {
            due = (release <= 0 ? Processor.cycles() : due) + PERIOD;
            waitUntil(due, parks);
            long lateness = Processor.cycles() - due;
            shelf[2] = new int[release & 7];
            if (release < 0) continue;
            earliest = Math.min(earliest, lateness);
            latest = Math.max(latest, lateness);
        }
        isDone = true;
        System.out.println("earliest " + earliest);
        System.out.println("jitter " + (latest - earliest));
    }

    /** A turn of the loop that takes long counts as lost, all of it. */
    static void measureUtilisation(int periods) {
        int[] ends = new int[periods * 4], lengths = new int[ends.length];
        int gaps = 0, start = (int) Processor.cycles();
        for (int last = start, now = start; now - start < periods * PERIOD; last = now) {
            now = (int) Processor.cycles();
            if (now - last <= LONGEST_TURN) continue;
            ends[gaps] = now;
            lengths[gaps++] = now - last;
        }
        isDone = true;
        int millisecond = Processor.clockHz() / 1000, mostLost = 0;
        for (int first = 0, gap = 0, lost = 0; gap < gaps; gap++) {
            for (lost += lengths[gap]; ends[gap] - ends[first] > millisecond; ) lost -= lengths[first++];
            mostLost = Math.max(mostLost, lost);
        }
        System.out.println("percent " + (millisecond - mostLost) * 100L / millisecond);
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] churners = new Thread[Runtime.getRuntime().availableProcessors() + 2];
        for (int i = 0; i < churners.length; i++) {
            int seed = i;
            churners[i] = new Thread(() -> {
                for (int turn = seed; !isDone; turn += TURNS) dive(0, seed, turn);
            });
        }
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        for (Thread churner : churners) churner.start();
        int periods = Integer.parseInt(args[0]);
        if (args[1].equals("spin")) measureUtilisation(periods);
        else measureJitter(periods, args[1].equals("park"));
    }
}
