import litmus.*;

/** A loop of volatile reads sees a store in the end. */
public class ProgressVolatile extends TwoActors {
    volatile boolean flag;

    public void actor1() {
        flag = true;
    }

    public void actor2() {
        while (!flag) continue;
        r1 = 1;
    }

    public void outcomes() {
        acceptable("1", "The loop ended");
    }
}
