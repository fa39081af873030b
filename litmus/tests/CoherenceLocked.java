import litmus.*;

/** Locked reads of one variable never go back in time. */
public class CoherenceLocked extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        synchronized (this) { x.value = 1; }
    }

    public void actor2() {
        synchronized (this) { r1 = x.value; }
        synchronized (this) { r2 = x.value; }
    }

    public void outcomes() {
        forbidden("1, 0", "The variable went back in time");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
