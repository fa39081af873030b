import litmus.*;

/** A loop of opaque reads sees a store in the end. If it did not, the round would time out. */
public class ProgressOpaque extends TwoActors {
    final Cell flag = new Cell();

    public void actor1() {
        flag.setOpaque(1);
    }

    public void actor2() {
        while (flag.getOpaque() == 0) continue;
        r1 = 1;
    }

    public void outcomes() {
        acceptable("1", "The loop ended");
    }
}
