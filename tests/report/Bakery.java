import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Two bakers fill a shelf with trays, which a clerk sells, while a timer ticks. */
public final class Bakery {
    record Bun(int grams, Bun next) {}

    private static final BlockingQueue<Bun> SHELF = new ArrayBlockingQueue<>(8);
    private static final Bun[] WINDOW = new Bun[32];

    private Bakery() {}

    static Bun bake(int seed) {
        Bun tray = null;
        for (int i = 0; i < 60; i++) {
            for (int fold = 0; fold < 30; fold++) seed = seed * 1103515245 + 12345;
            tray = new Bun(seed >>> 26, tray);
        }
        return tray;
    }

    interface Job {
        void run() throws InterruptedException;
    }

    static void start(String name, int priority, Job job) {
        Thread thread = new Thread(() -> {
            try {
                job.run();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }, name);
        thread.setPriority(priority);
        thread.setDaemon(true);
        thread.start();
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.currentThread().setName("clerk");
        for (int baker = 1; baker <= 2; baker++) {
            start("baker " + baker, Thread.NORM_PRIORITY, () -> {
                for (int tray = 0;; tray++) SHELF.put(bake(tray));
            });
        }
        start("timer", Thread.MAX_PRIORITY, () -> {
            for (;;) {
                Thread.sleep(2);
                bake(0);
            }
        });
        long grams = 0;
        for (int sold = 0; sold < Integer.parseInt(args[0]); sold++) {
            WINDOW[sold % WINDOW.length] = SHELF.take();
            for (Bun bun = WINDOW[sold % WINDOW.length]; bun != null; bun = bun.next) grams += bun.grams;
        }
        System.out.println(grams > 0 ? "sold" : "nothing sold");
    }
}
