import litmus.*;

/** A volatile write never passes an earlier volatile read. */
public class LoadBufferingVolatile extends TwoActors {
    volatile int x, y;

    public void actor1() {
        r1 = x;
        y = 1;
    }

    public void actor2() {
        r2 = y;
        x = 1;
    }

    public void outcomes() {
        forbidden("1, 1", "Each load saw a store that follows the other load");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
