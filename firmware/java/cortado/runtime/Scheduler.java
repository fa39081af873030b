package cortado.runtime;

/** The firmware's threads and monitors. A timeout is in nanoseconds. */
public final class Scheduler {
    public static final long FOREVER = Long.MAX_VALUE;

    private Scheduler() {}

    /** Makes this the object of the first thread. */
    static native void attach(Thread thread);

    static native int currentThreadNumber();

    /** False if there is no memory for another thread. */
    static native boolean start(Thread thread, int priority, int stackBytes);

    /** Like park(), ends early if the thread is interrupted, and leaves it so. */
    static native void sleep(long timeout);

    static native void park(long timeout);

    /** Whether a notification ended the wait. Throws unless this thread holds the monitor. */
    static native boolean await(Object monitor, long timeout);

    /** Notifies one waiter or all. Throws as await() does. */
    public static native void signal(Object monitor, boolean all);

    public static native boolean holdsLock(Object monitor);

    /** Whether the thread waits to enter a monitor. */
    public static native boolean isBlocked(Thread thread);

    /** Whether it waits, sleeps or is parked. */
    public static native boolean isWaiting(Thread thread);
}
