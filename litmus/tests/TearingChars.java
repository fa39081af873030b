import litmus.*;

/** Stores to neighbouring chars of an array leave each other alone. */
public class TearingChars extends TwoActors {
    final char[] chars = new char[2];

    public void actor1() {
        chars[0]++;
    }

    public void actor2() {
        chars[1]++;
    }

    public void afterwards() {
        r1 = chars[0];
        r2 = chars[1];
    }

    public void outcomes() {
        forbidden("0, 1", "The first store was lost");
        forbidden("1, 0", "The second store was lost");
        acceptable("1, 1", "Both stores arrived");
    }
}
