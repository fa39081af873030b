import litmus.*;

/** Two actors store to two variables in opposite orders. */
public class StoreOrderPlain extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
        y.value = 2;
    }

    public void actor2() {
        y.value = 1;
        x.value = 2;
    }

    public void afterwards() {
        r1 = x.value;
        r2 = y.value;
    }

    public void outcomes() {
        interesting("1, 1", "Each actor's first store was the last to arrive");
        acceptable("1|2, 1|2", "An interleaving");
    }
}
