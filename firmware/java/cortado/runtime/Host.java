package cortado.runtime;

import java.util.Arrays;

/** The other end of the console: the simulator, or the uploader when on a board. */
public final class Host {
    static final int MAX_FRAME_BYTES = 255;

    private static volatile long millisAtReset;

    private Host() {}

    static String[] arguments() {
        byte[] frame = new byte[MAX_FRAME_BYTES];
        byte[] all = new byte[0];
        for (int count; (count = readArguments(frame)) > 0;) {
            all = Arrays.copyOf(all, all.length + count);
            System.arraycopy(frame, 0, all, all.length - count, count);
        }
        return splitAtZeros(all);
    }

    private static String[] splitAtZeros(byte[] bytes) {
        int count = 0;
        for (byte value : bytes) {
            if (value == 0) count++;
        }
        String[] parts = new String[count];
        for (int part = 0, start = 0; part < count; part++) {
            int end = start;
            while (bytes[end] != 0) end++;
            parts[part] = StringPatch.fromUtf8(bytes, start, end);
            start = end + 1;
        }
        return parts;
    }

    /** The time of day in nanoseconds since 1970. The host is asked once. */
    public static long epochNanos() {
        if (millisAtReset == 0) millisAtReset = readTime();
        return millisAtReset * 1_000_000 + System.nanoTime();
    }

    /** Sends the start of an array of MAX_FRAME_BYTES. */
    static native void write(boolean isError, byte[] frame, int count);

    /** Sends text that is ASCII and fits a frame. Otherwise it does nothing and returns false. */
    static native boolean tryWriteAscii(boolean isError, String text, boolean endsLine);

    /** Waits for a frame, and returns its length: 0 at the end of the input. */
    static native int readInput(byte[] frame);

    /** Whether readInput() would return without waiting. */
    static native boolean isInputReady();

    static native void exit(int code);

    private static native int readArguments(byte[] frame);

    private static native long readTime();
}
