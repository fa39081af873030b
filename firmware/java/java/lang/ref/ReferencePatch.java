package java.lang.ref;

import cortado.runtime.ReferenceHandler;

public final class ReferencePatch<T> {
    private T referent;
    volatile ReferenceQueue<? super T> queue;

    /** Only a program that uses a queue pays for the thread that fills them. */
    ReferencePatch(T referent, ReferenceQueue<? super T> queue) {
        if (queue != null) ReferenceHandler.ensureStarted();
        this.referent = referent;
        this.queue = queue != null ? queue : ReferenceQueue.NULL;
    }

    public native void enqueueFromPending();
}
