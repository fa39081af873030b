package java.io;

import cortado.runtime.ConsoleOutput;
import cortado.runtime.Format;
import java.util.Locale;

/** Lets System.out and System.err do without the two writers, whose buffers take 24 KB. */
public final class PrintStreamPatch extends FilterOutputStream {
    private boolean autoFlush;
    private boolean trouble;
    private boolean closing;
    private BufferedWriter textOut;
    private OutputStreamWriter charOut;

    public PrintStreamPatch(OutputStream console, Void withoutWriters) {
        super(console);
    }

    private native void ensureOpen() throws IOException;

    private void write(char[] text) {
        writeText(new String(text), false);
    }

    private void write(String text) {
        writeText(text, false);
    }

    private void writeln(char[] text) {
        writeText(new String(text), true);
    }

    private void writeln(String text) {
        writeText(text, true);
    }

    private void newLine() {
        writeText("", true);
    }

    private synchronized void writeText(String text, boolean endsLine) {
        if (out instanceof ConsoleOutput console) {
            console.print(text, endsLine);
            return;
        }
        try {
            ensureOpen();
            textOut.write(text);
            if (endsLine) textOut.newLine();
            textOut.flushBuffer();
            charOut.flushBuffer();
            if (autoFlush && (endsLine || text.indexOf('\n') >= 0)) out.flush();
        } catch (InterruptedIOException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public PrintStream format(String format, Object... arguments) {
        return print(Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return print(locale, format, arguments);
    }

    private synchronized PrintStream print(Locale locale, String format, Object[] arguments) {
        PrintStream self = (PrintStream) (Object) this;
        try {
            ensureOpen();
            Format.print(self, locale, format, arguments);
        } catch (IOException e) {
            trouble = true;
        }
        return self;
    }

    @Override
    public synchronized void close() {
        if (closing) return;
        closing = true;
        try {
            if (textOut != null) textOut.close();
            out.close();
        } catch (IOException e) {
            trouble = true;
        }
        out = null;
    }
}
