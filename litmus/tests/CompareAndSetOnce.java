import litmus.*;

/** Of two compare-and-sets that expect the same value, exactly one succeeds. */
public class CompareAndSetOnce extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        r1 = x.compareAndExchange(0, 1);
    }

    public void actor2() {
        r2 = x.compareAndExchange(0, 2);
    }

    public void outcomes() {
        forbidden("0, 0", "Both won");
        forbidden("2, 1", "Both lost");
        acceptable("0, 1", "The first actor won");
        acceptable("2, 0", "The second actor won");
    }
}
