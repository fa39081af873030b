package java.lang;

import cortado.runtime.Memory;
import cortado.runtime.Scheduler;
import cortado.runtime.Threads;

/** Java forbids declaring a final method again, so the linker drops a trailing underscore. */
final class ObjectPatch {
    @Override
    protected Object clone() throws CloneNotSupportedException {
        if (!(((Object) this) instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        int length = Memory.arrayLength(this);
        if (length < 0) return Memory.cloneInstance(this);
        Object copy = Memory.newArray(getClass(), length);
        System.arraycopy(this, 0, copy, 0, length);
        return copy;
    }

    public void notify_() {
        Scheduler.signal(this, false);
    }

    public void notifyAll_() {
        Scheduler.signal(this, true);
    }

    public void wait_(long millis) throws InterruptedException {
        Threads.await(this, millis);
    }
}
