package cortado.runtime;

import java.lang.ref.ReferencePatch;

/** The thread that puts the references that the collector has cleared into their queues. */
public final class ReferenceHandler implements Runnable {
    static {
        ThreadGroup system = Thread.currentThread().getThreadGroup();
        while (system.getParent() != null) system = system.getParent();
        Thread thread = new Thread(system, new ReferenceHandler(), "Reference Handler", 0, false);
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.setDaemon(true);
        keepCleared();
        thread.start();
    }

    private ReferenceHandler() {}

    /** The first call initialises the class. */
    public static void ensureStarted() {}

    @Override
    public void run() {
        while (true) takeCleared().enqueueFromPending();
    }

    private static native void keepCleared();

    private static native ReferencePatch<?> takeCleared();
}
