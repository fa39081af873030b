import litmus.*;

/** A thread that returns from wait has taken the lock again, and sees the notifier's stores. */
public class ThreadWait extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        synchronized (this) {
            flag.value = 1;
            notifyAll();
        }
    }

    public void actor2() {
        synchronized (this) {
            try {
                for (r1 = data.value; flag.value == 0; ) wait();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
        r2 = data.value;
    }

    public int mostRounds() {
        return 20;
    }

    public void outcomes() {
        forbidden("0|1, 0", "It missed the notifier's store");
        acceptable("0|1, 1", "It saw the store");
    }
}
