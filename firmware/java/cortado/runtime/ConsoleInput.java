package cortado.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Standard input, fetched from the host a frame at a time. */
public final class ConsoleInput extends InputStream {
    private final byte[] frame = new byte[Host.MAX_FRAME_BYTES];
    private int next;
    private int end;
    private boolean isClosed;

    public ConsoleInput() {}

    @Override
    public synchronized int read() throws IOException {
        return hasMore() ? frame[next++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        if (count == 0) return 0;
        if (!hasMore()) return -1;
        count = Math.min(count, end - next);
        System.arraycopy(frame, next, bytes, offset, count);
        next += count;
        return count;
    }

    @Override
    public synchronized int available() throws IOException {
        checkOpen();
        if (next == end && Host.isInputReady()) fetch();
        return end - next;
    }

    @Override
    public void close() {
        isClosed = true;
    }

    private boolean hasMore() throws IOException {
        checkOpen();
        if (next == end) fetch();
        return next < end;
    }

    private void fetch() {
        end = Host.readInput(frame);
        next = 0;
    }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
    }
}
