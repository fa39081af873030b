import litmus.*;

/** Opaque reads of one variable never go back in time. */
public class CoherenceOpaque extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        x.setOpaque(1);
    }

    public void actor2() {
        r1 = x.getOpaque();
        r2 = x.getOpaque();
    }

    public void outcomes() {
        forbidden("1, 0", "The variable went back in time");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
