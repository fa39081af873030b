import litmus.*;

/** A loop of locked reads sees a store in the end. */
public class ProgressLocked extends TwoActors {
    boolean flag;

    synchronized boolean isRaised() {
        return flag;
    }

    public void actor1() {
        synchronized (this) { flag = true; }
    }

    public void actor2() {
        while (!isRaised()) idle(10);
        r1 = 1;
    }

    public void outcomes() {
        acceptable("1", "The loop ended");
    }
}
