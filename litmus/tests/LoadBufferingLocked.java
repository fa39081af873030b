import litmus.*;

/** One lock orders all four accesses. */
public class LoadBufferingLocked extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        synchronized (this) { r1 = x.value; }
        synchronized (this) { y.value = 1; }
    }

    public void actor2() {
        synchronized (this) { r2 = y.value; }
        synchronized (this) { x.value = 1; }
    }

    public void outcomes() {
        forbidden("1, 1", "Each load saw a store that follows the other load");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
