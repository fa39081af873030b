package java.io;

/** The three standard streams are the only files. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor();
    public static final FileDescriptor out = new FileDescriptor();
    public static final FileDescriptor err = new FileDescriptor();

    volatile boolean isClosed;

    public FileDescriptor() {}

    public boolean valid() {
        return !isClosed && (this == in || this == out || this == err);
    }

    void checkOpen(boolean writes) throws IOException {
        if (!valid()) throw new IOException("Stream Closed");
        if (writes == (this == in)) throw new IOException("Bad file descriptor");
    }
}
