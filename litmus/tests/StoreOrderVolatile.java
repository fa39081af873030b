import litmus.*;

/** Volatile stores arrive in program order. */
public class StoreOrderVolatile extends TwoActors {
    volatile int x, y;

    public void actor1() {
        x = 1;
        y = 2;
    }

    public void actor2() {
        y = 1;
        x = 2;
    }

    public void afterwards() {
        r1 = x;
        r2 = y;
    }

    public void outcomes() {
        forbidden("1, 1", "Each actor's first store was the last to arrive");
        acceptable("1|2, 1|2", "An interleaving");
    }
}
