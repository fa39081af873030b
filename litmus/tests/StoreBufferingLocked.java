import litmus.*;

/** One lock orders all four accesses. */
public class StoreBufferingLocked extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        synchronized (this) { x.value = 1; }
        synchronized (this) { r1 = y.value; }
    }

    public void actor2() {
        synchronized (this) { y.value = 1; }
        synchronized (this) { r2 = x.value; }
    }

    public void outcomes() {
        forbidden("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
