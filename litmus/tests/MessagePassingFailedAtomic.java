import litmus.*;

/** A compare-and-set that fails is still a volatile read. */
public class MessagePassingFailedAtomic extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        flag.setRelease(1);
    }

    public void actor2() {
        r1 = flag.compareAndExchange(2, 3);
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
