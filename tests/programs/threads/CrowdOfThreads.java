import java.util.concurrent.locks.LockSupport;

/** Many more threads than cores wait on one monitor, sleep, park, nest locks deeply, end and are replaced. */
public class CrowdOfThreads {
    static final int THREADS = 60, WAVES = 2, NESTING = 12;
    static final Object GATE = new Object();
    static int arrived, passed, wave;
    static volatile int released;

    static void nest(int depth) throws InterruptedException {
        synchronized (GATE) {
            if (depth < NESTING) {
                nest(depth + 1);
                return;
            }
            int myWave = wave;
            if (++arrived % THREADS == 0) {
                wave++;
                GATE.notifyAll();
            }
            while (wave == myWave) GATE.wait(arrived % 2 * 20);
            passed++;
        }
    }

    static void live(int id, int ticket) {
        try {
            Thread.sleep(id * 7 % 5);
            nest(1);
            while (released < ticket) LockSupport.park();
        } catch (InterruptedException e) {
            System.out.println("interrupted");
        }
        if (Thread.holdsLock(GATE)) System.out.println("still holds the lock");
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 1; round <= WAVES; round++) {
            Thread[] threads = new Thread[THREADS];
            for (int i = 0; i < THREADS; i++) {
                int id = i, ticket = round;
                threads[i] = new Thread(() -> live(id, ticket));
                threads[i].setPriority(Thread.MIN_PRIORITY + i % Thread.MAX_PRIORITY);
                threads[i].start();
            }
            synchronized (GATE) {
                while (wave < round) GATE.wait();
            }
            released = round;
            for (Thread thread : threads) LockSupport.unpark(thread);
            for (Thread thread : threads) thread.join();
            System.out.println("arrived " + arrived + ", passed " + passed);
        }
    }
}
