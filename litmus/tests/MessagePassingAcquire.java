import litmus.*;

/** An acquiring read that sees a releasing write sees all that came before it. */
public class MessagePassingAcquire extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        flag.setRelease(1);
    }

    public void actor2() {
        r1 = flag.getAcquire();
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
