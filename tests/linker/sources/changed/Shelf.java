package library;

/** A later version, which has lost members. */
public class Shelf {
    public int count;

    public static String release() {
        return "changed";
    }
}
