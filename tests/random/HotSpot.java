import java.io.FileNotFoundException;
import java.io.PrintStream;

/** HotSpot FOLDER CLASS...: runs many programs in one JVM, each writing to FOLDER/CLASS.out. */
public class HotSpot {
    public static void main(String[] args)
            throws FileNotFoundException, ReflectiveOperationException {
        for (int i = 1; i < args.length; i++) {
            try (PrintStream output = new PrintStream(args[0] + "/" + args[i] + ".out")) {
                System.setOut(output);
                Class.forName(args[i]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
        }
    }
}
