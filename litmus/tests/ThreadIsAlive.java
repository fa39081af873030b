import litmus.*;

/** Whoever finds that a thread has ended sees all that it did. */
public class ThreadIsAlive extends OneActor {
    final Cell data = new Cell();

    public void actor1() {
        Thread other = new Thread(() -> data.value = 1);
        other.start();
        while (other.isAlive()) r1 = data.value;
        r2 = data.value;
    }

    public int mostRounds() {
        return 5;
    }

    public void outcomes() {
        forbidden("0|1, 0", "It missed the ended thread's store");
        acceptable("0|1, 1", "It saw the store");
    }
}
