package cortado.runtime;

import java.io.OutputStream;
import java.util.Objects;

/** Standard output or standard error. Nothing is held back from one call to the next. */
public final class ConsoleOutput extends OutputStream {
    private static final int LONGEST_ENCODING = 4;

    private final boolean isError;
    private final byte[] frame = new byte[Host.MAX_FRAME_BYTES];
    private char highSurrogate; // waits for its other half, which may come with the next call

    public ConsoleOutput(boolean isError) {
        this.isError = isError;
    }

    @Override
    public synchronized void write(int value) {
        frame[0] = (byte) value;
        Host.write(isError, frame, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        while (count > 0) {
            int step = Math.min(count, Host.MAX_FRAME_BYTES);
            System.arraycopy(bytes, offset, frame, 0, step);
            Host.write(isError, frame, step);
            offset += step;
            count -= step;
        }
    }

    /** Writes UTF-8 without the JDK's encoders. The stream's only user must hold a lock of its own. */
    public void print(String text, boolean endsLine) {
        if (highSurrogate == 0 && Host.tryWriteAscii(isError, text, endsLine)) return;
        int count = 0;
        for (int i = 0, length = text.length(); i < length; i++) {
            char unit = text.charAt(i);
            if ((unit | highSurrogate) < 0x80) frame[count++] = (byte) unit;
            else count = encode(unit, count);
            if (count >= Host.MAX_FRAME_BYTES - 1 - LONGEST_ENCODING) {
                Host.write(isError, frame, count);
                count = 0;
            }
        }
        if (endsLine) count = encode('\n', count);
        if (count > 0) Host.write(isError, frame, count);
    }

    /** Adds a UTF-16 unit to the frame, and returns the new count. A lone surrogate becomes '?'. */
    private int encode(char unit, int count) {
        char high = highSurrogate;
        highSurrogate = 0;
        if (high != 0) {
            if (Character.isLowSurrogate(unit)) {
                return encodeCodePoint(Character.toCodePoint(high, unit), count);
            }
            frame[count++] = '?';
        }
        if (!Character.isHighSurrogate(unit)) {
            return encodeCodePoint(Character.isLowSurrogate(unit) ? '?' : unit, count);
        }
        highSurrogate = unit;
        return count;
    }

    private int encodeCodePoint(int codePoint, int count) {
        int following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        int lengthMark = following == 0 ? 0 : 0xff80 >> following;
        frame[count++] = (byte) (lengthMark | codePoint >> 6 * following);
        while (following-- > 0) frame[count++] = (byte) (0x80 | codePoint >> 6 * following & 0x3f);
        return count;
    }
}
