import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** Atomics of every width, field updaters and VarHandles, with threads racing on them. */
public class Atomics {
    static final int THREADS = 3, ROUNDS = 100;
    static final long CARRYING_STEP = 0xffff_ffffL;

    static final AtomicIntegerFieldUpdater<Atomics> COUNT =
            AtomicIntegerFieldUpdater.newUpdater(Atomics.class, "count");
    static final AtomicLongFieldUpdater<Atomics> TOTAL =
            AtomicLongFieldUpdater.newUpdater(Atomics.class, "total");
    static final AtomicReferenceFieldUpdater<Atomics, String> TEXT =
            AtomicReferenceFieldUpdater.newUpdater(Atomics.class, String.class, "text");
    static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
    static final VarHandle SUM, FLAG, SHARED;

    static {
        try {
            SUM = MethodHandles.lookup().findVarHandle(Atomics.class, "sum", double.class);
            FLAG = MethodHandles.lookup().findVarHandle(Atomics.class, "flag", boolean.class);
            SHARED = MethodHandles.lookup().findStaticVarHandle(Atomics.class, "shared", long.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    static long shared;
    volatile int count;
    volatile long total;
    volatile String text = "";
    double sum;
    boolean flag;
    int guarded;

    final short[] shorts = new short[THREADS];
    final AtomicLongArray longs = new AtomicLongArray(2);
    final AtomicStampedReference<String> stamped = new AtomicStampedReference<>("same", 0);
    final LongAdder adder = new LongAdder();
    final DoubleAccumulator highest = new DoubleAccumulator(Math::max, 0);
    final StampedLock stampedLock = new StampedLock();
    final ConcurrentSkipListMap<Integer, Integer> sorted = new ConcurrentSkipListMap<>();

    void work(int id) {
        for (int round = 0; round < ROUNDS; round++) {
            COUNT.incrementAndGet(this);
            TOTAL.addAndGet(this, CARRYING_STEP);
            TEXT.updateAndGet(this, old -> old + "x");
            SUM.getAndAdd(this, 0.5);
            FLAG.getAndBitwiseXor(this, true);
            SHARED.getAndAdd(3L);
            SHORTS.getAndAdd(shorts, id, (short) -id);
            longs.addAndGet(round % 2, CARRYING_STEP);
            for (int stamp = -1; !stamped.compareAndSet("same", "same", stamp, stamp + 1);) {
                stamp = stamped.getStamp();
            }
            adder.add(round);
            highest.accumulate(id * round);
            long stamp = stampedLock.writeLock();
            guarded++;
            stampedLock.unlockWrite(stamp);
            sorted.merge(round % 5, 1, Integer::sum);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Atomics state = new Atomics();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            int id = i;
            threads.add(new Thread(() -> state.work(id)));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
        System.out.println(state.count + " " + state.total + " " + state.text.length() + " " + state.sum
                + " " + state.flag + " " + shared + " " + Arrays.toString(state.shorts));
        System.out.println(state.longs + " " + state.stamped.getStamp() + " " + state.adder + " "
                + state.highest + " " + state.guarded + " " + state.sorted);
    }
}
