import litmus.*;

/** Whoever takes a lock sees all that came before its last release. */
public class MessagePassingLocked extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        synchronized (this) { flag.value = 1; }
    }

    public void actor2() {
        synchronized (this) { r1 = flag.value; }
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
