package cortado;

/** The processor's cores, and the cycle counter that they share. */
public final class Processor {
    private static final int ANY_CORE = -1;

    private Processor() {}

    /** The cycles since reset. */
    public static native long cycles();

    public static native int clockHz();

    /** Unless the thread is pinned, it may have moved on by the time that it sees the answer. */
    public static native int currentCore();

    /** Moves the current thread to a core, numbered from 0, and keeps it there. */
    public static void pinTo(int core) {
        if (core < 0 || core >= Runtime.getRuntime().availableProcessors()) {
            throw new IllegalArgumentException("there is no core " + core);
        }
        pin(core);
    }

    /** Lets the current thread run on any core again. */
    public static void unpin() {
        pin(ANY_CORE);
    }

    /** Returns at once if that cycle has passed. */
    public static void sleepUntil(long cycle) throws InterruptedException {
        ThreadPatch.of(Thread.currentThread()).hasTimeout = true;
        if (cycle > cycles()) sleep(cycle);
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    }

    private static native void pin(int core);

    private static native void sleep(long cycle);
}
