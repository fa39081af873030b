import litmus.*;

/** Volatile accesses have one order, so one of the stores comes before both loads. */
public class StoreBufferingVolatile extends TwoActors {
    volatile int x, y;

    public void actor1() {
        x = 1;
        r1 = y;
    }

    public void actor2() {
        y = 1;
        r2 = x;
    }

    public void outcomes() {
        forbidden("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
