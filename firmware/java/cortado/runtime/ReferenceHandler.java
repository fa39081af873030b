package cortado.runtime;

import java.lang.ref.ReferencePatch;

/** The thread that puts the references that the collector has cleared into their queues. */
public final class ReferenceHandler implements Runnable {
    static {
        keepCleared();
        Threads.newSystemThread("Reference Handler", new ReferenceHandler(), Thread.MAX_PRIORITY)
                .start();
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
