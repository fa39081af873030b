import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.BooleanSupplier;

/** Hands a plain field from thread to thread by each of Java's means, and so has no data race. */
public class Orderly {
    static final class Late {
        static int value = 1;
    }

    static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(int[].class);

    static int data;
    volatile long stamp;
    boolean guarded;

    /** With collections between the release and the acquire, which move what both go through. */
    static void handOver(Runnable release, BooleanSupplier acquire) throws InterruptedException {
        Thread writer = new Thread(() -> {
            data++;
            release.run();
        });
        writer.start();
        Thread.sleep(5);
        Garbage.collectSeveralTimes();
        while (!acquire.getAsBoolean()) Thread.yield();
        data++;
    }

    synchronized void signal() {
        guarded = true;
        notifyAll();
    }

    synchronized boolean isSignalled(int depth) {
        return depth == 0 ? guarded : isSignalled(depth - 1);
    }

    static void throughVariablesAndMonitors() throws InterruptedException {
        Orderly shared = new Orderly();
        handOver(() -> shared.stamp = 1, () -> shared.stamp == 1);
        handOver(shared::signal, () -> shared.isSignalled(10));
        int[] slots = new int[40];
        handOver(() -> SLOTS.setRelease(slots, 39, 1), () -> (int) SLOTS.getAcquire(slots, 39) == 1);
        AtomicLong count = new AtomicLong();
        handOver(count::incrementAndGet, () -> count.compareAndSet(1, 2));
        AtomicReference<Object> box = new AtomicReference<>();
        handOver(() -> box.lazySet(slots), () -> box.getAndSet(null) != null);
    }

    static void throughCollections() throws InterruptedException {
        Queue<String> queue = new ConcurrentLinkedQueue<>();
        handOver(() -> queue.add("item"), () -> queue.poll() != null);
        Map<String, String> hashed = new ConcurrentHashMap<>();
        handOver(() -> hashed.put("key", "value"), () -> hashed.containsKey("key"));
        Map<String, String> sorted = new ConcurrentSkipListMap<>();
        handOver(() -> sorted.put("key", "value"), () -> sorted.containsKey("key"));
    }

    static void throughThreads() throws InterruptedException {
        Thread main = Thread.currentThread();
        Thread interrupter = new Thread(() -> {
            data += Late.value;
            main.interrupt();
        });
        interrupter.start();
        int late = Late.value;
        while (!Thread.interrupted()) Thread.yield();
        data += late;

        Orderly shared = new Orderly();
        synchronized (shared) {
            new Thread(() -> {
                data++;
                Garbage.collectSeveralTimes();
                shared.signal();
            }).start();
            while (!shared.guarded) shared.wait();
        }

        Thread ending = new Thread(() -> data++);
        ending.start();
        while (ending.isAlive()) Thread.yield();
        data++;
    }

    public static void main(String[] args) throws InterruptedException {
        throughVariablesAndMonitors();
        throughCollections();
        throughThreads();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(data)));
        new Thread(() -> data++).start();
    }
}
