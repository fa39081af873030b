import litmus.*;

/** An atomic update is ordered like a volatile access, even one that fails. */
public class StoreBufferingAtomic extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.getAndAdd(1);
        r1 = y.compareAndExchange(2, 3);
    }

    public void actor2() {
        y.getAndAdd(1);
        r2 = x.compareAndExchange(2, 3);
    }

    public void outcomes() {
        forbidden("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
