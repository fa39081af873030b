import litmus.*;

/**
 * Three reads of one variable, the second through another reference. An optimiser may give the
 * third the value of the first.
 */
public class CoherencePlain extends TwoActors {
    final Cell x = new Cell();
    Cell alias = x;

    public void actor1() {
        x.value = 1;
    }

    public void actor2() {
        Cell same = alias;
        r3 = x.value;
        r1 = same.value;
        r2 = x.value;
        r3 = 0;
    }

    public void outcomes() {
        interesting("1, 0", "The variable went back in time");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
