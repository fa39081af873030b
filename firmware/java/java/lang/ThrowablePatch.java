package java.lang;

import cortado.runtime.StackTraces;

final class ThrowablePatch {
    private static StackTraceElement[] UNASSIGNED_STACK;

    private Object backtrace;
    private StackTraceElement[] stackTrace;

    private Throwable fillInStackTrace(int unused) {
        backtrace = StackTraces.capture();
        return (Throwable) (Object) this;
    }

    private synchronized StackTraceElement[] getOurStackTrace() {
        if (stackTrace == UNASSIGNED_STACK && backtrace instanceof int[] positions) {
            stackTrace = StackTraces.describe(positions, (Throwable) (Object) this);
        }
        return stackTrace == null ? UNASSIGNED_STACK : stackTrace;
    }
}
