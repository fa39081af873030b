import litmus.*;

/** Whoever sees a volatile write sees all that came before it. */
public class MessagePassingVolatile extends TwoActors {
    final Cell data = new Cell();
    volatile int flag;

    public void actor1() {
        data.value = 1;
        flag = 1;
    }

    public void actor2() {
        r1 = flag;
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
