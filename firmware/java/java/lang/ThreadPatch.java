package java.lang;

import cortado.runtime.Scheduler;
import cortado.runtime.Threads;
import java.util.Objects;

public final class ThreadPatch {
    private static final int STARTED = 1;

    public static ThreadGroup rootGroup;

    private volatile String name;
    private int priority;
    private volatile long eetop; // the firmware's thread, from start0() until finish()
    private ThreadGroup group;
    private long stackSize;
    private long tid;
    private volatile int threadStatus;
    private Object blockerLock;

    /** Whether the thread's latest wait has a timeout. */
    public volatile boolean hasTimeout;

    /** Every other constructor copies from the current thread, and at first there is none. */
    private ThreadPatch(ThreadGroup group, String name, int priority) {
        this.group = group;
        this.name = name;
        this.priority = priority;
        tid = nextThreadID();
        threadStatus = STARTED;
        blockerLock = new Object();
    }

    public static ThreadPatch of(Thread thread) {
        return (ThreadPatch) (Object) thread;
    }

    public static Thread createMain() {
        rootGroup = (ThreadGroup) (Object) new ThreadGroupPatch();
        ThreadGroup group = new ThreadGroup(rootGroup, "main");
        ((ThreadGroupPatch) (Object) group).threads = new Thread[ThreadGroupPatch.FEW];
        Thread main = (Thread) (Object) new ThreadPatch(group, "main", Thread.NORM_PRIORITY);
        group.addUnstarted();
        group.add(main);
        return main;
    }

    private static native long nextThreadID();

    private native void exit();

    private void start0() {
        threadStatus = STARTED;
        Threads.start((Thread) (Object) this, stackSize);
    }

    /** Leaves the group and releases those who join. */
    public void finish() {
        exit();
        synchronized (this) {
            eetop = 0;
            notifyAll();
        }
    }

    public Thread.State getState() {
        Thread thread = (Thread) (Object) this;
        if (Scheduler.isWaiting(thread)) {
            return hasTimeout ? Thread.State.TIMED_WAITING : Thread.State.WAITING;
        }
        // Second, since a waiter that is notified becomes blocked without running in between.
        if (Scheduler.isBlocked(thread)) return Thread.State.BLOCKED;
        if (eetop != 0) return Thread.State.RUNNABLE;
        return group == null ? Thread.State.TERMINATED : Thread.State.NEW;
    }

    public static void sleep(long millis) throws InterruptedException {
        Threads.sleep(millis);
    }

    public static boolean holdsLock(Object monitor) {
        return Scheduler.holdsLock(Objects.requireNonNull(monitor));
    }
}
