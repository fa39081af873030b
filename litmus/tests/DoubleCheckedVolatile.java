import litmus.*;

/** Double-checked locking on a volatile field. */
public class DoubleCheckedVolatile extends TwoActors {
    static final class Service {
        int ready;

        Service() {
            ready = 1;
        }
    }

    volatile Service service;

    Service get() {
        Service seen = service;
        if (seen != null) return seen;
        synchronized (this) {
            if (service == null) {
                service = new Service();
                r3++;
            }
            return service;
        }
    }

    public void actor1() {
        r1 = get().ready;
    }

    public void actor2() {
        idle(20);
        r2 = get().ready;
    }

    public void outcomes() {
        forbidden("0, 1, 1", "The first actor got it half made");
        forbidden("1, 0, 1", "The second actor got it half made");
        forbidden("0|1, 0|1, 2", "It was made twice");
        acceptable("1, 1, 1", "Both got the one whole object");
    }
}
