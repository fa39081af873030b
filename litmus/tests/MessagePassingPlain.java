import litmus.*;

/** One actor writes data and then raises a flag. The other reads the flag and then the data. */
public class MessagePassingPlain extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        flag.value = 1;
    }

    public void actor2() {
        r1 = flag.value;
        r2 = data.value;
    }

    public void outcomes() {
        interesting("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
