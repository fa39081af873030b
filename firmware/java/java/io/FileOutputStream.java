package java.io;

import cortado.runtime.ConsoleOutput;

/** Writes standard output or standard error, and nothing else. */
public class FileOutputStream extends OutputStream {
    private final FileDescriptor descriptor;
    private final ConsoleOutput console;

    public FileOutputStream(FileDescriptor descriptor) {
        this.descriptor = descriptor;
        console = new ConsoleOutput(descriptor.equals(FileDescriptor.err));
    }

    @Override
    public void write(int value) throws IOException {
        descriptor.checkOpen(true);
        console.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        descriptor.checkOpen(true);
        console.write(bytes, offset, count);
    }

    @Override
    public void close() {
        descriptor.isClosed = true;
    }
}
