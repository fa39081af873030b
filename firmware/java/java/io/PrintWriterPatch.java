package java.io;

import cortado.runtime.Format;
import java.util.Locale;

abstract class PrintWriterPatch extends Writer {
    private Writer out;
    private boolean autoFlush;
    private boolean trouble;

    private native void ensureOpen() throws IOException;

    public PrintWriter format(String format, Object... arguments) {
        return print(Locale.getDefault(), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return print(locale, format, arguments);
    }

    private PrintWriter print(Locale locale, String format, Object[] arguments) {
        synchronized (lock) {
            try {
                ensureOpen();
                Format.print(this, locale, format, arguments);
                if (autoFlush) out.flush();
            } catch (InterruptedIOException e) {
                Thread.currentThread().interrupt();
            } catch (IOException e) {
                trouble = true;
            }
        }
        return (PrintWriter) (Object) this;
    }
}
