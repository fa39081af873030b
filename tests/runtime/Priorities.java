import cortado.PeriodicThread;
import cortado.Processor;

/** Rule G10. Every thread is pinned to one core, so that the order of events is fixed. */
public class Priorities {
    static final Object OUTER = new Object(), INNER = new Object();
    static final StringBuffer events = new StringBuffer();
    static volatile boolean isDone, hasRun;

    /** Returns once the thread is on the last core, where it runs only when it outranks this one. */
    static Thread start(int priority, Runnable task) throws InterruptedException {
        Thread thread = new Thread(() -> {
            Processor.pinTo(lastCore());
            Thread.currentThread().setPriority(priority);
            task.run();
        });
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.start();
        while (thread.isAlive() && thread.getPriority() != priority) Thread.yield();
        return thread;
    }

    static int lastCore() { return Runtime.getRuntime().availableProcessors() - 1; }

    static void work(long cycles) {
        for (long end = Processor.cycles() + cycles; Processor.cycles() < end; ) Thread.onSpinWait();
    }

    static void report(String title, Thread... threads) throws InterruptedException {
        for (Thread thread : threads) thread.join();
        System.out.println(title + ":" + events);
        events.setLength(0);
    }

    static void strictOrder() throws InterruptedException {
        Thread low = start(2, () -> events.append(" low"));
        Thread middle = start(4, () -> events.append(" middle"));
        work(200_000);
        events.append(" main");
        Thread high = start(8, () -> events.append(" high"));
        events.append(" main");
        report("order", low, middle, high);
    }

    static void timeSlices() throws InterruptedException {
        Thread equal = start(Thread.NORM_PRIORITY, () -> {
            hasRun = true;
            while (!isDone) Thread.onSpinWait();
            events.append(" shared");
        });
        while (!hasRun) Thread.onSpinWait();
        isDone = true;
        report("slices", equal);
    }

    /** The high thread waits for a middle one, which waits for main, which a spinner would starve. */
    static void inheritance() throws InterruptedException {
        Thread middle, high, spinner;
        isDone = false;
        synchronized (INNER) {
            middle = start(6, () -> {
                synchronized (OUTER) {
                    synchronized (INNER) { events.append(" middle"); }
                }
            });
            high = start(9, () -> {
                synchronized (OUTER) { events.append(" high"); }
                isDone = true;
            });
            spinner = start(7, () -> {
                while (!isDone) Thread.onSpinWait();
                events.append(" spinner");
            });
            events.append(" main");
        }
        events.append(" main");
        report("inheritance", middle, high, spinner);
    }

    static void periods() throws InterruptedException {
        int[] runs = {0};
        PeriodicThread periodic = new PeriodicThread(1000, () -> {
            if (++runs[0] == 3) work(Processor.clockHz() / 1000 * 5 / 2);
            if (runs[0] == 6) Thread.currentThread().interrupt();
        });
        periodic.start();
        periodic.join();
        System.out.println("periods: " + runs[0] + " runs, " + periodic.missedDeadlines() + " missed");
    }

    public static void main(String[] args) throws InterruptedException {
        Processor.pinTo(lastCore());
        strictOrder();
        timeSlices();
        inheritance();
        periods();
        System.out.println("pinned: " + (Processor.currentCore() == lastCore()));
    }
}
