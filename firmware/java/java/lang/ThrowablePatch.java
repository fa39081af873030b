package java.lang;

import cortado.runtime.StackTraces;

final class ThrowablePatch {
    private static StackTraceElement[] UNASSIGNED_STACK;

    private Object backtrace;
    private StackTraceElement[] stackTrace;

    /** Takes no lock, since the first lock of a new object empties the data cache. */
    public Throwable fillInStackTrace() {
        boolean isWritable = stackTrace != null || backtrace != null;
        if (isWritable) {
            backtrace = StackTraces.capture();
            stackTrace = UNASSIGNED_STACK;
        }
        return (Throwable) (Object) this;
    }

    private synchronized StackTraceElement[] getOurStackTrace() {
        if (stackTrace == UNASSIGNED_STACK && backtrace instanceof int[] pcs) {
            stackTrace = StackTraces.describe(pcs, (Throwable) (Object) this);
        }
        return stackTrace == null ? UNASSIGNED_STACK : stackTrace;
    }
}
