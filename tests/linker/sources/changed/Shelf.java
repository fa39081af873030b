package library;

/** A later version, which has lost members and closed others. */
public class Shelf {
    public int count;
    private static int opened;
    public static final int limit = 1;

    static void tidy() {}

    public final void lend() {}

    public static String release() {
        return "changed";
    }
}
