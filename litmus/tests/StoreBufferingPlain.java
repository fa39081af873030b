import litmus.*;

/** Each actor stores to one variable and then loads the other, as in Dekker's algorithm. */
public class StoreBufferingPlain extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
        r1 = y.value;
    }

    public void actor2() {
        y.value = 1;
        r2 = x.value;
    }

    public void outcomes() {
        interesting("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
