import litmus.*;

/**
 * Java lets a store pass an earlier load of the same variable. The hardware never does (rule M2),
 * and the collector's write barrier depends on that.
 */
public class LoadBufferingOneVariable extends TwoActors {
    final Cell x = new Cell();

    public void actor1() {
        r1 = x.value;
        x.value = 1;
    }

    public void actor2() {
        r2 = x.value;
        x.value = 2;
    }

    public void outcomes() {
        interesting("2, 1", "Each load saw the other's later store");
        acceptable("0|2, 0|1", "An interleaving");
    }
}
