import java.util.Random;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;

/**
 * Tokens go round a ring of threads of mixed priorities. Each thread waits in a way of its own, and
 * dawdles for a random time, so that wakings meet every stage of going to sleep. One that is lost
 * hangs the program. Argument: the laps.
 */
public class MixedWakeups {
    static final int RUNNERS = 10, TOKENS = 2;
    static final long HOUR_MILLIS = 3_600_000;
    static final Runner[] ring = new Runner[RUNNERS];
    static final AtomicIntegerArray arrived = new AtomicIntegerArray(RUNNERS);
    static final Object TALLY = new Object();
    static int laps, passes;

    enum Way { PARK, TIMED_PARK, WAIT, TIMED_WAIT, SLEEP }

    static final class Runner extends Thread {
        final int number;
        final Way way;
        final Object monitor = new Object();

        Runner(int number) {
            this.number = number;
            way = Way.values()[number % Way.values().length];
            setPriority(NORM_PRIORITY + number % 3 - 1);
        }

        void wake() {
            arrived.incrementAndGet(number);
            switch (way) {
                case PARK, TIMED_PARK -> LockSupport.unpark(this);
                case SLEEP -> interrupt();
                default -> {
                    synchronized (monitor) { monitor.notify(); }
                }
            }
        }

        void waitOnce(int taken, Random random) throws InterruptedException {
            switch (way) {
                case PARK -> LockSupport.park();
                case TIMED_PARK -> LockSupport.parkNanos(random.nextBoolean() ? 30_000 : HOUR_MILLIS * 1_000_000);
                case SLEEP -> Thread.sleep(HOUR_MILLIS);
                default -> {
                    synchronized (monitor) {
                        if (arrived.get(number) == taken) monitor.wait(way == Way.WAIT ? 0 : HOUR_MILLIS);
                    }
                }
            }
        }

        @Override
        public void run() {
            Random random = new Random(number);
            for (int taken = 0; taken < laps * TOKENS; taken++) {
                while (arrived.get(number) == taken) {
                    try {
                        waitOnce(taken, random);
                    } catch (InterruptedException woken) {
                        // That is how a sleeper is told of a token.
                    }
                }
                ring[(number + 1) % RUNNERS].wake();
                synchronized (TALLY) {
                    for (int i = random.nextInt(60); i > 0; i--) Thread.onSpinWait();
                    passes++;
                }
                if (Thread.currentThread() != this) System.out.println("mistaken for another");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        laps = Integer.parseInt(args[0]);
        for (int i = 0; i < RUNNERS; i++) ring[i] = new Runner(i);
        for (Runner runner : ring) runner.start();
        for (int i = 0; i < TOKENS; i++) ring[0].wake();
        for (Runner runner : ring) runner.join();
        System.out.println("passes " + passes);
    }
}
