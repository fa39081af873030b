package cortado.runtime;

import java.io.PrintStream;
import java.io.PrintStreamPatch;

/** The first Java to run, and the last. */
final class Boot {
    private Boot() {}

    static void runMainThread() {
        Thread main = ThreadPatch.createMain();
        Scheduler.attach(main);
        Traps.prepare();
        SystemPatch.setJavaLangAccess();
        System.setIn(new ConsoleInput());
        System.setOut(printStream(new ConsoleOutput(false)));
        System.setErr(printStream(new ConsoleOutput(true)));

        int exitCode = 0;
        try {
            callMain(Host.arguments());
        } catch (Throwable uncaught) {
            exitCode = 1;
            Threads.report(main, uncaught);
        }
        ThreadPatch.of(main).finish();
        Threads.awaitNonDaemons();
        try {
            System.exit(exitCode);
        } finally {
            Host.exit(exitCode); // The heap was too full to run the shutdown hooks.
        }
    }

    private static PrintStream printStream(ConsoleOutput console) {
        return (PrintStream) (Object) new PrintStreamPatch(console, null);
    }

    /** The linker gives this a body, which initialises the main class and calls its main(). */
    private static native void callMain(String[] arguments);
}
