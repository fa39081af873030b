import litmus.*;

/** Each actor says that it wants the door, and goes in unless the other has said so too. */
public class Doorway extends TwoActors {
    final Cell firstWants = new Cell(), secondWants = new Cell();

    public void actor1() {
        firstWants.value = 1;
        r1 = secondWants.value;
    }

    public void actor2() {
        secondWants.value = 1;
        r2 = firstWants.value;
    }

    public void outcomes() {
        interesting("0, 0", "Both went in");
        acceptable("0|1, 0|1", "At most one went in");
    }
}
