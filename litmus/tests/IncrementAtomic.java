import litmus.*;

/** No store comes between an atomic update's read and its write. */
public class IncrementAtomic extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        x.getAndAdd(1);
    }

    public void actor2() {
        x.getAndAdd(1);
    }

    public void afterwards() {
        r1 = x.value;
    }

    public void outcomes() {
        forbidden("1", "An increment was lost");
        acceptable("2", "Both increments counted");
    }
}
