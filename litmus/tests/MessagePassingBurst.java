import litmus.*;

/** A volatile write stays behind a burst of stores that are still in the store buffer. */
public class MessagePassingBurst extends TwoActors {
    int a, b, c, d, e, f;
    volatile int flag;

    public void actor1() {
        a = b = c = d = e = f = 1;
        flag = 1;
    }

    public void actor2() {
        for (int turn = 0; turn < 20 && r1 == 0; turn++) r1 = flag;
        r2 = a & b & c & d & e & f;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
