import cortado.Processor;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Three threads share one core. The lowest holds a lock that the highest needs. */
public class Inversion {
    static final int LOW_WORK = 60_000, MIDDLE_WORK = 400_000;

    static final Object monitor = new Object();
    static final ReentrantLock lock = new ReentrantLock();

    static void underMonitor(Runnable section) {
        synchronized (monitor) {
            section.run();
        }
    }

    static void underLock(Runnable section) {
        lock.lock();
        try {
            section.run();
        } finally {
            lock.unlock();
        }
    }

    /** Uses the core for this many cycles. A long gap means that another thread had it. */
    static void work(long cycles) {
        for (long last = Processor.cycles(), now; cycles > 0; last = now) {
            now = Processor.cycles();
            if (now - last < 1_000) cycles -= now - last;
        }
    }

    static Thread startAt(long cycle, String name, int priority, Runnable task) {
        Thread thread = new Thread(() -> {
            Processor.pinTo(0);
            try {
                Processor.sleepUntil(cycle);
            } catch (InterruptedException unexpected) {
                return;
            }
            task.run();
        }, name);
        thread.setPriority(priority);
        thread.start();
        return thread;
    }

    static void play(String title, Consumer<Runnable> guard) throws InterruptedException {
        long lowStart = Processor.cycles() + 100_000;
        long highStart = lowStart + 20_000, middleStart = lowStart + 40_000;
        long[] entered = {0};
        Thread[] threads = {
            startAt(lowStart, "low", 2, () -> guard.accept(() -> work(LOW_WORK))),
            startAt(highStart, "high", 8, () -> guard.accept(() -> entered[0] = Processor.cycles())),
            startAt(middleStart, "middle", 5, () -> work(MIDDLE_WORK)),
        };
        for (Thread thread : threads) thread.join();
        System.out.println(title + ": high waited " + (entered[0] - highStart) + " cycles");
    }

    public static void main(String[] args) throws InterruptedException {
        play("synchronized", Inversion::underMonitor);
        play("ReentrantLock", Inversion::underLock);
    }
}
