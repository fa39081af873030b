import litmus.*;

/** Each store happens only if the other has, so neither may. */
public class CausalityThinAir extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        r1 = x.value;
        if (r1 != 0) y.value = 1;
    }

    public void actor2() {
        r2 = y.value;
        if (r2 != 0) x.value = 1;
    }

    public void outcomes() {
        forbidden("1, 1", "A value came out of thin air");
        acceptable("0, 0", "Nothing was stored");
    }
}
