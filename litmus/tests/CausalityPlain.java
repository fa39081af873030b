import litmus.*;

/** A store is seen by a second actor, which tells a third. */
public class CausalityPlain extends ThreeActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
    }

    public void actor2() {
        r1 = x.value;
        y.value = 1;
    }

    public void actor3() {
        idle(20);
        r2 = y.value;
        r3 = x.value;
    }

    public void outcomes() {
        interesting("1, 1, 0", "The third actor saw the effect, but not the cause");
        acceptable("0|1, 0|1, 0|1", "An interleaving");
    }
}
