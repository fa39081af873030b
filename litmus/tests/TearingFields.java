import litmus.*;

/** Stores to narrow fields that share a word leave each other alone. */
public class TearingFields extends TwoActors {
    boolean flag;
    byte small;
    short half;

    public void actor1() {
        flag = true;
        half++;
    }

    public void actor2() {
        small++;
    }

    public void afterwards() {
        r1 = flag ? half : 0;
        r2 = small;
    }

    public void outcomes() {
        forbidden("0, 1", "A store of the first actor was lost");
        forbidden("1, 0", "The second actor's store was lost");
        acceptable("1, 1", "All stores arrived");
    }
}
