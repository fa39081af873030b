import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Times the things that programs call all day. Each case runs once to warm up and once on the clock,
 * and prints its name, the number of operations and the nanoseconds to standard error.
 * Arguments choose the cases whose names start with them.
 */
public class Everyday {
    interface Work {
        int run(int operations) throws Exception;
    }

    interface Shape {
        int area();
    }

    record Square(int side) implements Shape {
        public int area() { return side * side; }
    }

    record Strip(int length) implements Shape {
        public int area() { return length; }
    }

    static String[] chosen;
    static Object kept;
    static int checksum, counter;

    static void time(String name, int operations, Work work) throws Exception {
        if (chosen.length > 0 && Arrays.stream(chosen).noneMatch(name::startsWith)) return;
        work.run(Math.max(1, operations / 8));
        long start = System.nanoTime();
        checksum += work.run(operations);
        long elapsed = System.nanoTime() - start;
        System.err.println(name + "\t" + operations + "\t" + elapsed);
    }

    static int append(int n) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < n; i++) text.append("item ");
        return text.length();
    }

    static int concatenate(int n) {
        int length = 0;
        for (int i = 0; i < n; i++) length += ("item " + i + " of " + n).length();
        return length;
    }

    static int scan(int n) {
        String text = "the quick brown fox ".repeat(n / 20 + 1);
        int spaces = 0;
        for (int i = 0; i < n; i++) spaces += text.charAt(i) == ' ' ? 1 : 0;
        return spaces;
    }

    static int print(int n) {
        for (int i = 0; i < n; i++) System.out.println("a line of forty characters, or near that");
        return n;
    }

    static int format(int n) {
        int length = 0;
        for (int i = 0; i < n; i++) length += String.format("%d %s %.2f", i, "x", i * 0.37).length();
        return length;
    }

    static int putAndGet(int n) {
        Map<Integer, Integer> map = new HashMap<>();
        int sum = 0;
        for (int i = 0; i < n; i++) map.put(i * 7919, i);
        for (int i = 0; i < n; i++) sum += map.get(i * 7919);
        return sum;
    }

    static int addAndIterate(int n) {
        List<Integer> list = new ArrayList<>();
        int sum = 0;
        for (int i = 0; i < n; i++) list.add(i);
        for (int value : list) sum += value;
        return sum;
    }

    static int copy(Object array, int length, int n) {
        for (int i = 0; i < n; i++) System.arraycopy(array, length, array, 0, length);
        return n;
    }

    static int allocate(int n) {
        for (int i = 0; i < n; i++) kept = new Square(i);
        return n;
    }

    static int descend(int depth) {
        if (depth == 0) throw new IllegalStateException("bottom");
        return descend(depth - 1) + 1;
    }

    static int throwAndCatch(int depth, int n) {
        int caught = 0;
        for (int i = 0; i < n; i++) {
            try {
                descend(depth);
            } catch (IllegalStateException e) {
                caught++;
            }
        }
        return caught;
    }

    static int callInterface(int n) {
        Shape[] shapes = {new Square(2), new Square(3), new Strip(4), new Square(5)};
        int sum = 0;
        for (int i = 0; i < n; i++) sum += shapes[i & 3].area();
        return sum;
    }

    static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

    static int multiplyAddFloat(int n) {
        float x = 1.5f;
        for (int i = 0; i < n; i++) x = x * 0.999f + 0.37f;
        return (int) x;
    }

    static int multiplyAddDouble(int n) {
        double x = 1.5;
        for (int i = 0; i < n; i++) x = x * 0.999 + 0.37;
        return (int) x;
    }

    static int divideDouble(int n) {
        double x = 1.5;
        for (int i = 0; i < n; i++) x = 7.3 / x;
        return (int) x;
    }

    static int compareDouble(int n) {
        int below = 0;
        for (int i = 0; i < n; i++) below += i < 123.4 ? 1 : 0;
        return below;
    }

    static int root(int n) {
        long sum = 0;
        for (int i = 0; i < n; i++) sum += Double.doubleToRawLongBits(Math.sqrt(i));
        return (int) sum;
    }

    static int sine(int n) {
        long sum = 0;
        for (int i = 0; i < n; i++) sum += Double.doubleToRawLongBits(Math.sin(i));
        return (int) sum;
    }

    static int divideLong(int n) {
        long sum = 0;
        for (int i = 1; i <= n; i++) sum += 0x123456789abcdefL % (i * 1000003L);
        return (int) sum;
    }

    static int startAndJoin(int n) throws InterruptedException {
        for (int i = 0; i < n; i++) {
            Thread thread = new Thread(() -> counter++);
            thread.start();
            thread.join();
        }
        return counter;
    }

    static int share(int threadCount, int n, Runnable step) throws InterruptedException {
        Runnable job = () -> {
            for (int i = 0; i < n / threadCount; i++) step.run();
        };
        Thread[] others = new Thread[threadCount - 1];
        for (int i = 0; i < others.length; i++) (others[i] = new Thread(job)).start();
        job.run();
        for (Thread thread : others) thread.join();
        return counter;
    }

    static synchronized void countInMonitor() { counter++; }

    static void timeSharing(int threads) throws Exception {
        AtomicInteger narrow = new AtomicInteger();
        AtomicLong wide = new AtomicLong();
        ReentrantLock lock = new ReentrantLock();
        String who = threads == 1 ? ", one thread" : ", four threads";
        time("synchronized" + who, 2000, n -> share(threads, n, Everyday::countInMonitor));
        time("ReentrantLock" + who, 2000, n -> share(threads, n, () -> {
            lock.lock();
            counter++;
            lock.unlock();
        }));
        time("AtomicInteger increment" + who, 2000, n -> share(threads, n, narrow::incrementAndGet));
        time("AtomicLong increment" + who, 2000, n -> share(threads, n, wide::incrementAndGet));
    }

    static volatile int turn;

    /** Runs one side of the work in another thread, and gives each side its number. */
    static int inPair(Work side) throws Exception {
        Thread other = new Thread(() -> {
            try {
                side.run(1);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        turn = 0;
        other.start();
        int result = side.run(0);
        other.join();
        return result;
    }

    static int parkInTurns(int n) throws Exception {
        Thread[] threads = {Thread.currentThread(), null};
        return inPair(side -> {
            threads[side] = Thread.currentThread();
            for (int i = side; i < n; i += 2) {
                while (turn != i) LockSupport.park();
                turn = i + 1;
                LockSupport.unpark(threads[1 - side]);
            }
            return n;
        });
    }

    static int waitInTurns(int n) throws Exception {
        Object monitor = new Object();
        return inPair(side -> {
            for (int i = side; i < n; i += 2) {
                synchronized (monitor) {
                    while (turn != i) monitor.wait();
                    turn = i + 1;
                    monitor.notifyAll();
                }
            }
            return n;
        });
    }

    static int passThroughQueue(int n) throws Exception {
        BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(16);
        return inPair(side -> {
            int sum = 0;
            for (int i = 0; i < n; i++) {
                if (side == 0) sum += queue.take();
                else queue.put(i);
            }
            return sum;
        });
    }

    static void timeHandingOver() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicReference<Object> latest = new AtomicReference<>();
        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        time("hand-over by park and unpark", 100, Everyday::parkInTurns);
        time("hand-over by wait and notify", 100, Everyday::waitInTurns);
        time("ArrayBlockingQueue put and take", 200, Everyday::passThroughQueue);
        time("ExecutorService submit and get", 40, n -> {
            for (int i = 0; i < n; i++) pool.submit(() -> counter++).get();
            return counter;
        });
        time("AtomicReference compareAndSet", 500, n -> {
            for (int i = 0; i < n; i++) latest.compareAndSet(latest.get(), pool);
            return n;
        });
        time("ConcurrentHashMap merge, 32 keys", 320, n -> {
            for (int i = 0; i < n; i++) map.merge(i & 31, 1, Integer::sum);
            return n;
        });
        pool.shutdown();
    }

    public static void main(String[] args) throws Exception {
        chosen = args;
        byte[] bytes = new byte[8192];
        Object[] objects = new Object[2048];
        time("StringBuilder.append of 5 characters", 1000, Everyday::append);
        time("concatenation of 2 strings and 2 ints", 200, Everyday::concatenate);
        time("String.charAt", 4000, Everyday::scan);
        time("println of 40 characters", 40, Everyday::print);
        time("String.format of 3 values", 16, Everyday::format);
        time("HashMap put and get, 100 keys", 100, Everyday::putAndGet);
        time("HashMap put and get, 5000 keys", 5000, Everyday::putAndGet);
        time("ArrayList add and iterate", 2000, Everyday::addAndIterate);
        time("arraycopy of 8 bytes", 500, n -> copy(bytes, 8, n));
        time("arraycopy of 4096 bytes", 16, n -> copy(bytes, 4096, n));
        time("arraycopy of 1024 references", 16, n -> copy(objects, 1024, n));
        time("allocation", 5000, Everyday::allocate);
        time("exception, 1 frame", 40, n -> throwAndCatch(0, n));
        time("exception, 30 frames", 16, n -> throwAndCatch(29, n));
        time("interface call", 4000, Everyday::callInterface);
        time("recursive call", 8361, n -> fibonacci(18));
        time("float multiply and add", 500, Everyday::multiplyAddFloat);
        time("double multiply and add", 500, Everyday::multiplyAddDouble);
        time("double divide", 200, Everyday::divideDouble);
        time("double from int, and compare", 500, Everyday::compareDouble);
        time("Math.sqrt", 100, Everyday::root);
        time("Math.sin", 40, Everyday::sine);
        time("long remainder", 200, Everyday::divideLong);
        time("thread start and join", 16, Everyday::startAndJoin);
        timeSharing(1);
        timeSharing(4);
        time("synchronized, twelve threads", 12000, n -> share(12, n, Everyday::countInMonitor));
        timeHandingOver();
    }
}
