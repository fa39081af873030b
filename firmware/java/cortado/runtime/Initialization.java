package cortado.runtime;

/**
 * Class initialisation, by section 5.5 of the JVM specification, with one lock for all classes.
 * A {@code record} is the address of a struct class_initialization.
 */
public final class Initialization {
    // While the initialiser runs, the state is RUNNING plus its thread's number above STATE_BITS.
    private static final int NEW = 0;
    private static final int RUNNING = 1;
    private static final int FAILED = 2;
    private static final int DONE = 3;
    private static final int STATE_BITS = 2;

    private static int waiters;

    private Initialization() {}

    public static void ensure(Class<?> type) {
        int record = ClassInfo.initialization(type.info);
        if (record != 0) initialize(record);
    }

    /** The firmware calls this when an initcheck finds that this core has not seen the class. */
    static void initialize(int record) {
        int mine = Scheduler.currentThreadNumber() << STATE_BITS | RUNNING;
        int state = claim(record, mine);
        if (state == mine) return;
        if (state == FAILED) throw failedEarlier(owner(record));
        if (state == NEW) run(record);
        markSeen(record);
    }

    /** Waits for any other thread that is at it, and returns the state that was found. */
    private static synchronized int claim(int record, int mine) {
        int state;
        while ((state = state(record)) != mine && state % (1 << STATE_BITS) == RUNNING) {
            waiters++;
            Threads.waitUninterruptibly(Initialization.class);
            waiters--;
        }
        if (state == NEW) setState(record, mine);
        return state;
    }

    private static void run(int record) {
        Class<?> type = owner(record);
        int outcome = FAILED;
        try {
            callInitializer(record);
            outcome = DONE;
        } catch (Throwable e) {
            // HotSpot initialises much of its library at start-up, where neither stack nor heap is
            // short. Here that happens on first use, so such a failure gets another try.
            if (e instanceof VirtualMachineError && ClassInfo.isInJavaBase(type.info)) {
                outcome = NEW;
            } else {
                type.initializationFailure = summarize(e);
            }
            throw e instanceof Error error ? error : new ExceptionInInitializerError(e);
        } finally {
            finish(record, outcome);
        }
    }

    /** The cause that later attempts are given; null if even that cannot be made. */
    private static Error summarize(Throwable failure) {
        try {
            String message = failure.getMessage() == null ? "" : ": " + failure.getMessage();
            Error summary = new ExceptionInInitializerError(
                    "Exception " + failure.getClass().getName() + message
                    + " [in thread \"" + Thread.currentThread().getName() + "\"]");
            summary.setStackTrace(failure.getStackTrace());
            return summary;
        } catch (VirtualMachineError e) {
            return null;
        }
    }

    private static Error failedEarlier(Class<?> type) {
        Error error = new NoClassDefFoundError("Could not initialize class " + type.getName());
        error.initCause(type.initializationFailure);
        return error;
    }

    private static synchronized void finish(int record, int outcome) {
        setState(record, outcome);
        if (waiters > 0) Initialization.class.notifyAll();
    }

    private static native int state(int record);

    private static native void setState(int record, int state);

    private static native Class<?> owner(int record);

    private static native void callInitializer(int record);

    /** Acquires, and lets this core's initchecks pass from now on (rule M3). */
    private static native void markSeen(int record);
}
