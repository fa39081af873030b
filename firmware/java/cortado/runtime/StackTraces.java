package cortado.runtime;

import java.util.Arrays;

/**
 * Stack traces. A throwable keeps only the addresses of the image's struct positions; the names are
 * looked up when somebody asks.
 */
public final class StackTraces {
    private static final int MAX_DEPTH = 1024; // as on HotSpot
    private static final int NATIVE_METHOD = -2;
    private static final int UNKNOWN_LINE = -1;

    private StackTraces() {}

    /** Leaves out the frames that built the throwable. */
    public static StackTraceElement[] describe(int[] positions, Throwable thrown) {
        StackTraceElement[] trace = new StackTraceElement[positions.length];
        int depth = 0;
        for (int position : positions) {
            StackTraceElement element = describe(position);
            if (depth > 0 || !constructs(thrown, owner(position), element.getMethodName())) {
                trace[depth++] = element;
            }
        }
        return Arrays.copyOf(trace, Math.min(depth, MAX_DEPTH));
    }

    private static boolean constructs(Throwable thrown, Class<?> owner, String method) {
        return owner.isInstance(thrown)
                && (method.equals("<init>") || method.equals("fillInStackTrace"));
    }

    private static StackTraceElement describe(int position) {
        Class<?> owner = owner(position);
        boolean isLibrary = owner.isInJavaBase();
        int line = line(position);
        if (line == 0) line = isLibrary ? NATIVE_METHOD : UNKNOWN_LINE;
        return new StackTraceElement(null, isLibrary ? "java.base" : null, null, owner.getName(),
                Strings.fromImage(methodName(position)),
                Strings.fromImage(ClassInfo.sourceFile(owner.info)), line);
    }

    /** What HotSpot says when the instruction at this address meets a null, or null. */
    public static String nullMessage(int instruction) {
        String action = Strings.fromImage(nullAction(instruction));
        String cause = Strings.fromImage(nullCause(instruction));
        return cause == null ? action : action.concat(cause);
    }

    /** This thread's positions, innermost first; null if memory is short. */
    public static native int[] capture();

    private static native Class<?> owner(int position);

    private static native int methodName(int position);

    private static native int line(int position);

    private static native int nullAction(int instruction);

    private static native int nullCause(int instruction);
}
