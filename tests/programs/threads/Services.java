import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Timers, scheduled and fork/join pools, handlers, thread groups and shutdown hooks. */
public class Services {
    static class Sum extends RecursiveTask<Long> {
        private static final long serialVersionUID = 1;
        final int from, to;

        Sum(int from, int to) {
            this.from = from;
            this.to = to;
        }

        @Override
        protected Long compute() {
            if (to - from <= 50) return IntStream.range(from, to).asLongStream().sum();
            Sum left = new Sum(from, (from + to) / 2);
            left.fork();
            return new Sum((from + to) / 2, to).compute() + left.join();
        }
    }

    static void timers() throws Exception {
        CountDownLatch ticks = new CountDownLatch(3);
        Timer timer = new Timer("ticker");
        timer.scheduleAtFixedRate(new TimerTask() {
            @Override
            public void run() { ticks.countDown(); }
        }, 1, 2);
        ticks.await();
        timer.cancel();

        ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
        Future<String> late = scheduler.schedule(() -> "late", 1, TimeUnit.HOURS);
        System.out.println(scheduler.schedule(() -> Thread.currentThread().getName(), 2, TimeUnit.MILLISECONDS).get());
        try {
            late.get(1, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            System.out.println("timed out, cancelled " + late.cancel(true));
        }
        scheduler.shutdown();
        System.out.println(scheduler.awaitTermination(1, TimeUnit.MINUTES));
        System.out.println(new CompletableFuture<String>().completeOnTimeout("default", 1, TimeUnit.MILLISECONDS).join());

        long until = System.currentTimeMillis() + 3;
        while (System.currentTimeMillis() < until) LockSupport.parkUntil(until);
    }

    static void pools() throws Exception {
        ForkJoinPool pool = new ForkJoinPool(3);
        System.out.println(pool.invoke(new Sum(0, 400)));
        pool.shutdown();
        System.out.println(CompletableFuture.supplyAsync(() -> Integer.parseInt("x"))
                .handle((value, failure) -> failure.toString()).get());

        ExecutorService cached = Executors.newCachedThreadPool();
        Exchanger<String> exchanger = new Exchanger<>();
        Phaser phaser = new Phaser(2);
        Future<String> other = cached.submit(() -> phaser.arriveAndAwaitAdvance() + exchanger.exchange("ping"));
        System.out.println(phaser.arriveAndAwaitAdvance() + exchanger.exchange("pong") + " " + other.get());
        cached.shutdown();

        int roll = ThreadLocalRandom.current().nextInt(1, 7);
        System.out.println(roll >= 1 && roll <= 6 && Math.random() < 1);
    }

    static void threads() throws InterruptedException {
        InheritableThreadLocal<String> inherited = new InheritableThreadLocal<>();
        inherited.set("from main");
        Thread failing = new Thread(new ThreadGroup("workers"), () -> {
            System.out.println(Thread.currentThread() + " " + inherited.get());
            throw new IllegalStateException("broken");
        }, "failing");
        failing.setPriority(7);
        failing.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + ": " + e));
        failing.start();
        failing.join();

        Thread sleeper = new Thread(() -> LockSupport.parkNanos(TimeUnit.HOURS.toNanos(1)));
        sleeper.start();
        while (sleeper.getState() != Thread.State.TIMED_WAITING) Thread.yield();
        sleeper.interrupt();
    }

    public static void main(String[] args) throws Exception {
        timers();
        pools();
        threads();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread main = Thread.currentThread();
        new Thread(() -> {
            while (main.isAlive()) LockSupport.parkNanos(100_000);
            System.out.println(main.getName() + " is " + main.getState());
            System.exit(3);
        }).start();
    }
}
