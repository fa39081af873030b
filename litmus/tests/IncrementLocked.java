import litmus.*;

/** A lock makes an increment atomic. */
public class IncrementLocked extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        synchronized (this) { x.value++; }
    }

    public void actor2() {
        synchronized (this) { x.value++; }
    }

    public void afterwards() {
        r1 = x.value;
    }

    public void outcomes() {
        forbidden("1", "An increment was lost");
        acceptable("2", "Both increments counted");
    }
}
