import litmus.*;

/** A new thread sees what came before its start, whatever its core has cached. */
public class ThreadStart extends OneActor {
    final Cell data = new Cell();

    public void actor1() {
        Thread early = new Thread(() -> r1 = data.value);
        Thread late = new Thread(() -> r1 = data.value);
        run(early);
        data.value = 1;
        run(late);
    }

    static void run(Thread thread) {
        thread.start();
        while (thread.isAlive()) continue;
    }

    public int mostRounds() {
        return 5;
    }

    public void outcomes() {
        forbidden("0", "The thread missed the store");
        acceptable("1", "The thread saw the store");
    }
}
