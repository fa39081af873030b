import litmus.*;

/** Whoever finds that it was interrupted sees what came before the interrupt. */
public class ThreadInterrupt extends TwoActors {
    final Cell data = new Cell();
    volatile Thread target;

    public void actor1() {
        while (target == null) continue;
        data.value = 1;
        target.interrupt();
    }

    public void actor2() {
        target = Thread.currentThread();
        while (!Thread.interrupted()) r1 = data.value;
        r2 = data.value;
    }

    public int mostRounds() {
        return 30;
    }

    public void outcomes() {
        forbidden("0|1, 0", "It missed the interrupter's store");
        acceptable("0|1, 1", "It saw the store");
    }
}
