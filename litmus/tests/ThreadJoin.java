import litmus.*;

/** Whoever joins a thread sees all that it did. */
public class ThreadJoin extends OneActor {
    final Cell data = new Cell();

    public void actor1() {
        Thread other = new Thread(() -> data.value = 1);
        other.start();
        r1 = data.value;
        try {
            other.join();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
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
