import litmus.*;

/**
 * Two actors race to use a class. Its initialiser runs once, and both see what it did. A class is
 * initialised only once, so each round has its own.
 */
public class ClassInitialization extends TwoActors {
    static final Cell[] RUNS = new Cell[8];
    static int instances;

    static final class Lazy0 { static final int RUN = ++RUNS[0].value; }
    static final class Lazy1 { static final int RUN = ++RUNS[1].value; }
    static final class Lazy2 { static final int RUN = ++RUNS[2].value; }
    static final class Lazy3 { static final int RUN = ++RUNS[3].value; }
    static final class Lazy4 { static final int RUN = ++RUNS[4].value; }
    static final class Lazy5 { static final int RUN = ++RUNS[5].value; }
    static final class Lazy6 { static final int RUN = ++RUNS[6].value; }
    static final class Lazy7 { static final int RUN = ++RUNS[7].value; }

    final int number = instances++ % RUNS.length;
    final Cell runs = RUNS[number] = new Cell();

    int use() {
        return switch (number) {
            case 0 -> Lazy0.RUN;
            case 1 -> Lazy1.RUN;
            case 2 -> Lazy2.RUN;
            case 3 -> Lazy3.RUN;
            case 4 -> Lazy4.RUN;
            case 5 -> Lazy5.RUN;
            case 6 -> Lazy6.RUN;
            default -> Lazy7.RUN;
        };
    }

    public void actor1() {
        r1 = use();
        r2 = runs.value;
    }

    public void actor2() {
        idle(number * 150);
        r3 = use();
        r4 = runs.value;
    }

    public int mostRounds() {
        return RUNS.length;
    }

    public void outcomes() {
        forbidden("0, 0|1, 1, 1", "The first actor used the class too soon");
        forbidden("1, 1, 0, 0|1", "The second actor used the class too soon");
        forbidden("1, 0, 1, 1", "The first actor missed the initialiser's store");
        forbidden("1, 1, 1, 0", "The second actor missed the initialiser's store");
        acceptable("1, 1, 1, 1", "It ran once, before both");
    }
}
