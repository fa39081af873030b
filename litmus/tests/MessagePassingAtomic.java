import litmus.*;

/** An atomic update releases and acquires. */
public class MessagePassingAtomic extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        flag.getAndAdd(1);
    }

    public void actor2() {
        r1 = flag.getAndAdd(0);
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
