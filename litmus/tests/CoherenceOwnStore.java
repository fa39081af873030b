import litmus.*;

/** A thread sees its own store, or a racing one, but never what it has overwritten. */
public class CoherenceOwnStore extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        x.value = 1;
        r1 = x.value;
    }

    public void actor2() {
        x.value = 2;
        r2 = x.value;
    }

    public void outcomes() {
        forbidden("0, 0|1|2", "The first actor missed its own store");
        forbidden("1|2, 0", "The second actor missed its own store");
        interesting("2, 1", "Each saw the other's store as the later");
        acceptable("1|2, 1|2", "An interleaving");
    }
}
