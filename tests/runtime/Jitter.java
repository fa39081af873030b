import cortado.Processor;
import java.util.concurrent.locks.LockSupport;

/**
 * Times a top-priority thread, while more threads than cores allocate from 300 frames deep, and copy
 * and clone a large reference array, and one collection follows another. Arguments: the number of
 * collections, the array's length, and "release", for how late the thread is released in each period
 * of 200 microseconds, in cycles; or "spin", for the least share of a millisecond that it gets if it
 * never waits.
 */
public class Jitter {
    static final int DEPTH = 300, WARM_UP = 4, TURNS = 512, MOST_GAPS = 4096;
    static final int PERIOD = Processor.clockHz() / 5000, LONGEST_TURN = 100;
    static Object[] shelf;
    static volatile boolean isDone;

    static void churn(int seed, int firstTurn) {
        Object[] small = new Object[100];
        for (int turn = firstTurn; turn < firstTurn + TURNS && !isDone; turn++) {
            shelf[turn * 97 % (shelf.length / 50) * 50] = new int[turn % 32];
            if (turn % 64 == 0) small = small.clone();
            if (turn % 256 == 0) System.arraycopy(shelf, turn % 1000, shelf, shelf.length * 9 / 10, shelf.length / 20);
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
        long nanos = cycle * 1000 / (Processor.clockHz() / 1_000_000);
        if (parks) LockSupport.parkNanos(nanos - System.nanoTime());
        else Processor.sleepUntil(cycle);
    }

    /** Every other period it sleeps, and in between it parks. */
    static void measureJitter() throws InterruptedException {
        long[] earliest = {Long.MAX_VALUE, Long.MAX_VALUE}, latest = {0, 0};
        long due = 0;
        int release = -WARM_UP;
        for (; !isDone; release++) {
            due = (release <= 0 ? Processor.cycles() : due) + PERIOD;
            int way = release & 1;
            waitUntil(due, way == 1);
            long lateness = Processor.cycles() - due;
            shelf[2] = new int[release & 7];
            if (release < 0) continue;
            earliest[way] = Math.min(earliest[way], lateness);
            latest[way] = Math.max(latest[way], lateness);
        }
        System.out.println("releases " + release);
        System.out.println("sleeping " + (latest[0] - earliest[0]));
        System.out.println("parking " + (latest[1] - earliest[1]));
    }

    /** A turn of the loop that takes long counts as lost, all of it. */
    static void measureUtilisation() {
        int[] ends = new int[MOST_GAPS], lengths = new int[MOST_GAPS];
        int gaps = 0;
        for (int last = (int) Processor.cycles(), now; !isDone; last = now) {
            now = (int) Processor.cycles();
            if (now - last <= LONGEST_TURN) continue;
            ends[gaps] = now;
            lengths[gaps++] = now - last;
        }
        int millisecond = Processor.clockHz() / 1000, mostLost = 0;
        for (int first = 0, gap = 0, lost = 0; gap < gaps; gap++) {
            for (lost += lengths[gap]; ends[gap] - ends[first] > millisecond; ) lost -= lengths[first++];
            mostLost = Math.max(mostLost, lost);
        }
        System.out.println("percent " + (millisecond - mostLost) * 100L / millisecond);
    }

    public static void main(String[] args) throws InterruptedException {
        shelf = new Object[Integer.parseInt(args[1])];
        Thread[] others = new Thread[Runtime.getRuntime().availableProcessors() + 3];
        others[0] = new Thread(() -> {
            for (int i = Integer.parseInt(args[0]); i > 0; i--) System.gc();
            isDone = true;
        });
        for (int i = 1; i < others.length; i++) {
            int seed = i - 1;
            others[i] = new Thread(() -> {
                for (int turn = seed; !isDone; turn += TURNS) dive(0, seed, turn);
            });
        }
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        for (Thread other : others) other.start();
        if (args[2].equals("spin")) measureUtilisation();
        else measureJitter();
    }
}
