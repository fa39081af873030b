import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** Everything that waits for a time: scheduled executors, timers, timeouts and delays. */
public class Timetable {
    static final TimeUnit MS = TimeUnit.MILLISECONDS;

    record Parcel(String name, long due) implements Delayed {
        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }

        public int compareTo(Delayed other) { return Long.compare(due, ((Parcel) other).due); }
    }

    static void scheduledExecutor() throws Exception {
        ScheduledExecutorService clock = Executors.newScheduledThreadPool(2);
        CountDownLatch ticks = new CountDownLatch(4);
        ScheduledFuture<?> ticking = clock.scheduleAtFixedRate(ticks::countDown, 0, 3, MS);
        ScheduledFuture<String> never = clock.schedule(() -> "never", 1, TimeUnit.DAYS);
        AtomicInteger runs = new AtomicInteger();
        ScheduledFuture<?> failing = clock.scheduleWithFixedDelay(() -> {
            if (runs.incrementAndGet() == 3) throw new IllegalStateException("third run");
        }, 1, 1, MS);
        System.out.println(clock.schedule(() -> "later", 5, MS).get() + " " + ticks.await(1, TimeUnit.MINUTES));
        try {
            failing.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause().getMessage() + " of " + runs);
        }
        System.out.println(ticking.cancel(false) + " " + never.getDelay(TimeUnit.HOURS) + " " + never.cancel(true));
        clock.shutdown();
        System.out.println("ended " + clock.awaitTermination(1, TimeUnit.MINUTES));
    }

    static void timer() throws Exception {
        Timer timer = new Timer("bell");
        BlockingQueue<String> rung = new LinkedBlockingQueue<>();
        timer.scheduleAtFixedRate(new TimerTask() {
            int count;

            public void run() {
                rung.add(Thread.currentThread().getName() + ++count);
                if (count == 3) cancel();
            }
        }, new Date(System.currentTimeMillis() + 2), 2);
        System.out.println(rung.take() + " " + rung.take() + " " + rung.take() + " " + rung.poll(10, MS));
        timer.cancel();
    }

    static void futures() throws Exception {
        System.out.println(new CompletableFuture<String>().orTimeout(2, MS).handle((value, e) -> "" + e).get());
        System.out.println(CompletableFuture.supplyAsync(() -> 20, CompletableFuture.delayedExecutor(2, MS))
                .thenCombineAsync(new CompletableFuture<Integer>().completeOnTimeout(22, 1, MS), Integer::sum)
                .applyToEither(new CompletableFuture<>(), sum -> "sum " + sum).join());
        ExecutorService pool = new ThreadPoolExecutor(0, 4, 2, MS, new SynchronousQueue<>());
        Callable<String> slow = () -> {
            Thread.sleep(Long.MAX_VALUE);
            return "slow";
        };
        System.out.println(pool.invokeAny(List.of(slow, () -> "quick")));
        System.out.println("cancelled " + pool.invokeAll(List.of(slow), 3, MS).get(0).isCancelled());
        while (((ThreadPoolExecutor) pool).getPoolSize() > 0) Thread.sleep(2);
        System.out.println("idle workers have left");
    }

    static void timeouts() throws Exception {
        ReentrantLock lock = new ReentrantLock(true);
        lock.lock();
        System.out.println(lock.newCondition().awaitNanos(50_000) <= 0);
        System.out.println(lock.newCondition().awaitUntil(new Date(System.currentTimeMillis() + 2)));
        FutureTask<Boolean> rival = new FutureTask<>(() -> lock.tryLock(1, MS));
        new Thread(rival).start();
        System.out.println(rival.get() + " " + new Semaphore(0).tryAcquire(1, MS));
        CyclicBarrier barrier = new CyclicBarrier(2);
        try {
            barrier.await(1, MS);
        } catch (TimeoutException e) {
            System.out.println("broken " + barrier.isBroken());
        }
        long now = System.nanoTime();
        DelayQueue<Parcel> post = new DelayQueue<>();
        for (int delay : new int[] {6, 2, 4}) post.add(new Parcel("p" + delay, now + MS.toNanos(delay)));
        System.out.println(post.take().name + post.take().name + post.take().name + " " + (System.nanoTime() - now >= MS.toNanos(6)));
    }

    public static void main(String[] args) throws Exception {
        scheduledExecutor();
        timer();
        futures();
        timeouts();
    }
}
