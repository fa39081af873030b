import litmus.*;

/** Each actor loads one variable and then stores to the other. */
public class LoadBufferingPlain extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        r1 = x.value;
        y.value = 1;
    }

    public void actor2() {
        r2 = y.value;
        x.value = 1;
    }

    public void outcomes() {
        interesting("1, 1", "Each load saw a store that follows the other load");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
