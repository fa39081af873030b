/** Threads race to initialise the same classes, and each must see every static that the winner wrote. */
public class RacingInitializers {
    static final int THREADS = 6;
    static int runs;

    static int[] squares(int count) {
        synchronized (RacingInitializers.class) {
            runs++;
        }
        int[] table = new int[count];
        for (int i = 0; i < count; i++) {
            table[i] = i * i;
            if (i % 50 == 0) Thread.yield();
        }
        return table;
    }

    static class Base {
        static final int[] TABLE = squares(200);
    }

    static class Derived extends Base {
        static int last = TABLE[199] + squares(100)[99];
    }

    static class Broken {
        static int value = squares(100)[100];
    }

    static int readBroken() {
        try {
            return Broken.value;
        } catch (ExceptionInInitializerError e) {
            return 100;
        } catch (NoClassDefFoundError e) {
            return 1;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int[] seen = new int[THREADS], failures = new int[THREADS];
        Thread[] threads = new Thread[THREADS];
        for (int i = 0; i < THREADS; i++) {
            int id = i;
            threads[i] = new Thread(() -> {
                seen[id] = id % 2 == 0 ? Derived.last : Base.TABLE[10] + Derived.last;
                failures[id] = readBroken();
            });
        }
        for (Thread thread : threads) thread.start();
        int failureSum = 0;
        for (int i = 0; i < THREADS; i++) {
            threads[i].join();
            System.out.println("seen " + seen[i]);
            failureSum += failures[i];
        }
        System.out.println("runs " + runs + ", failures " + failureSum);
    }
}
