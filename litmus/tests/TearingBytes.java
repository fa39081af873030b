import litmus.*;

/** Stores to neighbouring bytes of an array leave each other alone. */
public class TearingBytes extends TwoActors {
    final byte[] bytes = new byte[2];

    public void actor1() {
        bytes[0]++;
    }

    public void actor2() {
        bytes[1]++;
    }

    public void afterwards() {
        r1 = bytes[0];
        r2 = bytes[1];
    }

    public void outcomes() {
        forbidden("0, 1", "The first store was lost");
        forbidden("1, 0", "The second store was lost");
        acceptable("1, 1", "Both stores arrived");
    }
}
