package cortado.runtime;

/** The life of a thread, and its ways of waiting. */
public final class Threads {
    private static final long NANOS_PER_MILLI = 1_000_000;

    // The threads that keep the program running. Guarded by this class's monitor.
    private static int nonDaemons;

    private Threads() {}

    /** A daemon in the root group. A priority below 1 asks for the normal one. */
    public static Thread newSystemThread(String name, Runnable task, int priority) {
        Thread thread = new Thread(ThreadPatch.rootGroup, task, name, 0, false);
        thread.setPriority(priority < Thread.MIN_PRIORITY ? Thread.NORM_PRIORITY : priority);
        thread.setDaemon(true);
        return thread;
    }

    public static void start(Thread thread, long stackBytes) {
        int boundedBytes = (int) Math.min(Math.max(stackBytes, 0), Integer.MAX_VALUE);
        count(thread, 1);
        if (!Scheduler.start(thread, thread.getPriority(), boundedBytes)) {
            count(thread, -1);
            throw new OutOfMemoryError("unable to create native thread: possibly out of memory"
                    + " or process/resource limits reached");
        }
    }

    /** The firmware calls this in each new thread. */
    static void run(Thread thread) {
        try {
            thread.run();
        } catch (Throwable uncaught) {
            report(thread, uncaught);
        } finally {
            ThreadPatch.of(thread).finish();
            count(thread, -1);
        }
    }

    static void report(Thread thread, Throwable uncaught) {
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
        } catch (Throwable failure) {
            reportFailedHandler(thread, failure);
        }
    }

    private static void reportFailedHandler(Thread thread, Throwable failure) {
        try {
            System.err.println("\nException: " + failure.getClass().getName()
                    + " thrown from the UncaughtExceptionHandler in thread \""
                    + thread.getName() + "\"");
        } catch (Error stillShort) {
            // This way needs no memory, not even for initialising a class.
            Host.tryWriteAscii(true, "\nException: java.lang.OutOfMemoryError"
                    + " thrown from the UncaughtExceptionHandler", true);
        }
    }

    private static synchronized void count(Thread thread, int change) {
        if (thread.isDaemon()) return;
        nonDaemons += change;
        if (nonDaemons == 0) Threads.class.notifyAll();
    }

    static synchronized void awaitNonDaemons() {
        while (nonDaemons > 0) waitUninterruptibly(Threads.class);
    }

    /** May return without a notification. */
    static void waitUninterruptibly(Object monitor) {
        boolean wasInterrupted = Thread.interrupted();
        Scheduler.await(monitor, Scheduler.FOREVER);
        if (wasInterrupted) Thread.currentThread().interrupt();
    }

    public static void await(Object monitor, long millis) throws InterruptedException {
        checkTimeout(millis);
        long timeout = millis == 0 ? Scheduler.FOREVER : toNanos(millis);
        // A thread that was notified returns normally, or the notification would be lost.
        boolean wasNotified = Scheduler.await(monitor, announce(timeout));
        if (!wasNotified && Thread.interrupted()) throw new InterruptedException();
    }

    public static void sleep(long millis) throws InterruptedException {
        checkTimeout(millis);
        if (millis == 0) Thread.yield();
        else Scheduler.sleep(announce(toNanos(millis)));
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    }

    /** The time is as for Unsafe.park(). */
    public static void park(boolean isAbsolute, long time) {
        long nanos = isAbsolute ? toNanos(Math.max(time, 0)) - Host.epochNanos() : time;
        long timeout = Math.min(Math.max(nanos, 0), Scheduler.FOREVER - 1);
        Scheduler.park(announce(time == 0 && !isAbsolute ? Scheduler.FOREVER : timeout));
    }

    /** Lets Thread.getState() tell a timed wait from an endless one. */
    private static long announce(long timeout) {
        ThreadPatch.of(Thread.currentThread()).hasTimeout = timeout != Scheduler.FOREVER;
        return timeout;
    }

    private static void checkTimeout(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    }

    private static long toNanos(long millis) {
        return Math.min(millis, Scheduler.FOREVER / NANOS_PER_MILLI) * NANOS_PER_MILLI;
    }
}
