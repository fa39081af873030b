import litmus.*;

/** Volatile does not make an increment atomic. */
public class IncrementVolatile extends TwoActors {
    volatile int x;

    public void actor1() {
        x++;
    }

    public void actor2() {
        x++;
    }

    public void afterwards() {
        r1 = x;
    }

    public void outcomes() {
        acceptable("1", "An increment was lost");
        acceptable("2", "Both increments counted");
    }
}
