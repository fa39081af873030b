package cortado.runtime;

import java.util.Arrays;

/** Stack traces. A throwable keeps only each frame's pc; the rest is looked up on demand. */
public final class StackTraces {
    private static final int MAX_DEPTH = 1024; // as on HotSpot
    private static final int NATIVE_METHOD = -2;
    private static final int UNKNOWN_LINE = -1;

    private StackTraces() {}

    /** Leaves out the frames that built the throwable. */
    public static StackTraceElement[] describe(int[] pcs, Throwable thrown) {
        StackTraceElement[] trace = new StackTraceElement[pcs.length];
        int depth = 0;
        for (int pc : pcs) {
            int position = 0;
            while (depth < MAX_DEPTH && (position = nextPosition(pc, position)) != 0) {
                StackTraceElement element = describe(position);
                String method = element.getMethodName();
                if (depth == 0 && constructs(thrown, owner(position), method)) continue;
                if (depth == trace.length) trace = Arrays.copyOf(trace, 2 * depth);
                trace[depth++] = element;
            }
        }
        return Arrays.copyOf(trace, depth);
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

    /** The pc of each of this thread's frames, innermost first; null if memory is short. */
    public static native int[] capture();

    /** A frame's lines, as addresses of struct positions; 0 starts and ends them. */
    private static native int nextPosition(int pc, int previous);

    private static native Class<?> owner(int position);

    private static native int methodName(int position);

    private static native int line(int position);

    private static native int nullAction(int instruction);

    private static native int nullCause(int instruction);
}
