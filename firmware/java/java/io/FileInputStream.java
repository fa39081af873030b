package java.io;

import cortado.runtime.ConsoleInput;
import java.util.Objects;

/** Reads standard input, and nothing else. */
public class FileInputStream extends InputStream {
    private static final ConsoleInput CONSOLE = new ConsoleInput();

    private final FileDescriptor descriptor;

    public FileInputStream(FileDescriptor descriptor) {
        this.descriptor = Objects.requireNonNull(descriptor);
    }

    private ConsoleInput console() throws IOException {
        descriptor.checkOpen(false);
        return CONSOLE;
    }

    @Override
    public int read() throws IOException {
        return console().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int count) throws IOException {
        return console().read(bytes, offset, count);
    }

    @Override
    public int available() throws IOException {
        return console().available();
    }

    @Override
    public void close() {
        descriptor.isClosed = true;
    }
}
