import cortado.Processor;

/** Counts the cycles of one job on core 0, with the other cores idle and then hammering memory. */
public class Isolation {
    static final int OTHER_CORES = 3;
    static final int SHARED_CACHE_INTS = 32 * 1024;
    static final int SLOTS_REPEAT = 2816; // cycles: 16 rounds of memory's, and 11 of the divider's

    static final int[] data = new int[SHARED_CACHE_INTS + 128];
    static volatile int signal;
    static volatile boolean isOver;
    static final int[] blows = new int[OTHER_CORES];

    /** Loads and stores that hit and miss, calls, a division and a volatile write. */
    static int job(int depth) {
        int sum = depth > 0 ? job(depth - 1) : 0;
        for (int i = 0; i < 128; i += 16) sum += data[i + depth]++ + data[SHARED_CACHE_INTS + i];
        signal = (int) (sum / (depth + 1.5));
        return sum;
    }

    /** The first rounds leave the core's own caches and predictors in a known state. */
    static long measure() {
        long cycles = 0;
        for (int round = 0; round < 4; round++) {
            int due = ((int) Processor.cycles() / SLOTS_REPEAT + 2) * SLOTS_REPEAT;
            while ((int) Processor.cycles() < due) continue;
            data[0] = signal; // The reply to this read comes at a fixed point among the slots.
            long start = Processor.cycles();
            job(3);
            cycles = Processor.cycles() - start;
        }
        return cycles;
    }

    /** Evicts the job's lines, and makes the SDRAM change rows. */
    static void hammer(int number) {
        Processor.pinTo(1 + number);
        while (!isOver) {
            for (int i = 0; i < 128; i += 4) data[i % 8 == 0 ? i : SHARED_CACHE_INTS + i] += signal;
            blows[number] = 1 + (int) (blows[number] / 1.5);
        }
    }

    static void startHammering() throws InterruptedException {
        for (int i = 0; i < OTHER_CORES; i++) {
            int number = i;
            Thread other = new Thread(() -> hammer(number));
            other.setPriority(Thread.NORM_PRIORITY);
            other.start();
        }
        while (blows[0] == 0 || blows[1] == 0 || blows[2] == 0) Thread.sleep(1);
    }

    public static void main(String[] args) throws InterruptedException {
        Processor.pinTo(0);
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        for (String others : new String[] {"idle", "hammered"}) {
            if (others.equals("idle")) Thread.sleep(1);
            else startHammering();
            System.out.println(others + " " + measure());
        }
        isOver = true;
    }
}
