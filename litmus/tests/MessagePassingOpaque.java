import litmus.*;

/** Opaque accesses order no other variable. */
public class MessagePassingOpaque extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        flag.setOpaque(1);
    }

    public void actor2() {
        r1 = flag.getOpaque();
        r2 = data.value;
    }

    public void outcomes() {
        interesting("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
