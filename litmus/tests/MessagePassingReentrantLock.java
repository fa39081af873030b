import java.util.concurrent.locks.ReentrantLock;
import litmus.*;

/** The library's locks order memory as monitors do. */
public class MessagePassingReentrantLock extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();
    final ReentrantLock lock = new ReentrantLock();

    public void actor1() {
        data.value = 1;
        lock.lock();
        flag.value = 1;
        lock.unlock();
    }

    public void actor2() {
        while (!lock.tryLock()) continue;
        r1 = flag.value;
        lock.unlock();
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
