import litmus.*;

/** All readers see volatile writes in one order. */
public class IriwVolatile extends FourActors {
    volatile int x, y;

    public void actor1() {
        x = 1;
    }

    public void actor2() {
        y = 1;
    }

    public void actor3() {
        r1 = x;
        r2 = y;
    }

    public void actor4() {
        r3 = y;
        r4 = x;
    }

    public void outcomes() {
        forbidden("1, 0, 1, 0", "The readers disagree on the order of the stores");
        acceptable("0|1, 0|1, 0|1, 0|1", "An interleaving");
    }
}
