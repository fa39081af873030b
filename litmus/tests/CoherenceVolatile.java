import litmus.*;

/** Volatile reads of one variable never go back in time. */
public class CoherenceVolatile extends TwoActors {
    volatile int x;

    public void actor1() {
        x = 1;
    }

    public void actor2() {
        r1 = x;
        r2 = x;
    }

    public void outcomes() {
        forbidden("1, 0", "The variable went back in time");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
