import litmus.*;

/** Independent reads of independent writes: two readers look at two stores in opposite orders. */
public class IriwPlain extends FourActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
    }

    public void actor2() {
        y.value = 1;
    }

    public void actor3() {
        idle(30);
        r1 = x.value;
        r2 = y.value;
    }

    public void actor4() {
        idle(30);
        r3 = y.value;
        r4 = x.value;
    }

    public void outcomes() {
        interesting("1, 0, 1, 0", "The readers disagree on the order of the stores");
        acceptable("0|1, 0|1, 0|1, 0|1", "An interleaving");
    }
}
