import cortado.Processor;
import java.util.concurrent.locks.LockSupport;

/**
 * Releases a top-priority thread every 200 microseconds, while more threads than cores allocate from
 * 300 frames deep, and copy and clone large reference arrays. Prints how late it was, in cycles.
 * Arguments: the number of releases, and "park" to wait with LockSupport instead of Processor.
 */
public class Jitter {
    static final int DEPTH = 300, ELEMENTS = 100_000, WARM_UP = 3;
    static final Object[] shelf = new Object[ELEMENTS];
    static volatile boolean isDone;

    static void churn(int seed) {
        Object[] small = new Object[500];
        for (int turn = seed; !isDone; turn++) {
            shelf[turn * 97 % 2000 * 50] = new int[turn % 32];
            if (turn % 64 == 0) small = small.clone();
            if (turn % 256 == 0) System.arraycopy(shelf, turn % 1000, small, 0, small.length);
            if (seed == 0 && turn % 2048 == 0) shelf[1] = shelf.clone().length;
        }
    }

    static Object dive(int depth, int seed) {
        Object mine = new int[] {depth};
        if (depth == DEPTH) churn(seed);
        else dive(depth + 1, seed);
        return mine;
    }

    static void waitUntil(long cycle, boolean parks) throws InterruptedException {
        if (!parks) Processor.sleepUntil(cycle);
        else LockSupport.parkNanos((cycle - Processor.cycles()) * 1000 / (Processor.clockHz() / 1_000_000));
    }

    public static void main(String[] args) throws InterruptedException {
        int releases = Integer.parseInt(args[0]);
        boolean parks = args.length > 1;
        Thread[] churners = new Thread[Runtime.getRuntime().availableProcessors() + 2];
        for (int i = 0; i < churners.length; i++) {
            int seed = i;
            churners[i] = new Thread(() -> dive(0, seed));
        }
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        for (Thread churner : churners) churner.start();

        long period = Processor.clockHz() / 5000, due = Processor.cycles();
        long earliest = Long.MAX_VALUE, latest = 0;
        for (int release = -WARM_UP; release < releases; release++) {
            due = release <= 0 ? Processor.cycles() + period : due + period;
            waitUntil(due, parks);
            long lateness = Processor.cycles() - due;
            if (release < 0) continue;
            earliest = Math.min(earliest, lateness);
            latest = Math.max(latest, lateness);
        }
        isDone = true;
        System.out.println("earliest " + earliest);
        System.out.println("jitter " + (latest - earliest));
    }
}
