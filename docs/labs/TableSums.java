import cortado.Processor;

/** Times the sum of a table that fits the data cache, with different things going on around it. */
public class TableSums {
    static final int PASSES = 40;
    static final int INTS_PER_LINE = 4;

    static final int[] table = new int[512];
    static final Object lock = new Object();
    static volatile boolean isScribbling, isDone;
    static int total;

    /** Reads one int from each line. */
    static void sum() {
        int sum = 0;
        for (int i = 0; i < table.length; i += INTS_PER_LINE) sum += table[i];
        total += sum;
    }

    static void sumAfterVolatileRead() {
        if (!isDone) sum();
    }

    static void sumUnderLock() {
        synchronized (lock) {
            sum();
        }
    }

    /** Writes to every line of the table, again and again. */
    static void scribble() {
        isScribbling = true;
        while (!isDone) {
            for (int i = 0; i < table.length; i += INTS_PER_LINE) table[i] = i;
        }
    }

    static void time(String title, Runnable pass) {
        pass.run(); // Warms the caches.
        long start = Processor.cycles();
        for (int i = 0; i < PASSES; i++) pass.run();
        long cycles = (Processor.cycles() - start) / PASSES;
        System.out.println(title + ": " + cycles + " cycles a pass");
    }

    public static void main(String[] args) {
        time("alone", TableSums::sum);
        time("after a volatile read", TableSums::sumAfterVolatileRead);
        time("under its own lock", TableSums::sumUnderLock);
        new Thread(TableSums::scribble, "scribbler").start();
        while (!isScribbling) Thread.onSpinWait();
        time("beside a writer", TableSums::sum);
        isDone = true;
    }
}
