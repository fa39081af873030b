import litmus.*;

/** Releases and acquires, unlike volatile accesses, need not have one order. */
public class StoreBufferingAcquire extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.setRelease(1);
        r1 = y.getAcquire();
    }

    public void actor2() {
        y.setRelease(1);
        r2 = x.getAcquire();
    }

    public void outcomes() {
        interesting("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
