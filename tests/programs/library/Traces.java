import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;

/** Stack traces: through the library, lambdas, constructors and initialisers, and their limits. */
public class Traces {
    static class Quiet extends RuntimeException {
        private static final long serialVersionUID = 1;

        Quiet() { super("quiet", null, false, false); }
    }

    static class Loud extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Loud() { this("loud"); }

        Loud(String message) { super(message); }
    }

    static class Widget {
        Widget() { throw new Loud(); }
    }

    static class Broken {
        static int value = Objects.requireNonNull(null, "no value");
    }

    static int descend(int depth) {
        return depth == 0 ? new Throwable().getStackTrace().length : descend(depth - 1);
    }

    /** The library's line numbers change from one update of the JDK to the next. */
    static void show(Runnable action) {
        try {
            action.run();
        } catch (Throwable e) {
            StringWriter text = new StringWriter();
            e.printStackTrace(new PrintWriter(text));
            for (String line : text.toString().split("\n")) {
                System.out.println(line.contains("java.base/") ? line.split(":")[0] : line);
            }
        }
    }

    public static void main(String[] args) {
        show(() -> List.of(1).forEach(item -> new Widget()));
        show(Widget::new);
        show(() -> { throw new Quiet(); });
        show(() -> Broken.value++);
        show(() -> Broken.value++);
        show(() -> Integer.parseInt("twelve"));
        show(() -> System.arraycopy(args, 0, args, 0, 1));
        show(() -> args.notify());
        show(() -> args[1] = "");
        show(() -> {
            RuntimeException outer = new RuntimeException("outer", new Loud());
            outer.addSuppressed(new Error("aside"));
            throw outer;
        });
        StackTraceElement here = Thread.currentThread().getStackTrace()[1];
        System.out.println(here.getClassName() + " " + here.getMethodName() + " " + here.getFileName()
                + " " + here.getLineNumber() + " " + descend(100) + " " + descend(1100));
    }
}
