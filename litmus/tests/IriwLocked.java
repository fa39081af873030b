import litmus.*;

/** All readers see locked writes in one order, even with a lock for each variable. */
public class IriwLocked extends FourActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        synchronized (x) { x.value = 1; }
    }

    public void actor2() {
        synchronized (y) { y.value = 1; }
    }

    public void actor3() {
        synchronized (x) { r1 = x.value; }
        synchronized (y) { r2 = y.value; }
    }

    public void actor4() {
        synchronized (y) { r3 = y.value; }
        synchronized (x) { r4 = x.value; }
    }

    public void outcomes() {
        forbidden("1, 0, 1, 0", "The readers disagree on the order of the stores");
        acceptable("0|1, 0|1, 0|1, 0|1", "An interleaving");
    }
}
