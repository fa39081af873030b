package litmus;

/**
 * A test of the memory model. Each round has a new instance, whose actors run at the same time on
 * different cores and leave what they saw in {@code r1} to {@code r4}.
 *
 * <p>A test extends {@link OneActor}, {@link TwoActors}, {@link ThreeActors} or {@link FourActors}.
 */
public abstract class LitmusTest {
    protected int r1, r2, r3, r4;

    LitmusTest() {}

    /** Declares every outcome, with the three methods below. Any other outcome fails the test. */
    public abstract void outcomes();

    /** Runs when all actors have ended, and sees all that they did. */
    public void afterwards() {}

    /** Lowers the number of rounds in one simulation, for a test whose rounds are long. */
    public int mostRounds() {
        return Integer.MAX_VALUE;
    }

    /**
     * A pattern lists the results from r1 on, such as {@code "1, 0|2"}, where {@code |} means "or".
     * If several patterns fit an outcome, the gravest counts.
     */
    protected static void acceptable(String pattern, String meaning) {
        Report.declare("acceptable", pattern, meaning);
    }

    /** Allowed, but not by any interleaving of the actors' statements. */
    protected static void interesting(String pattern, String meaning) {
        Report.declare("interesting", pattern, meaning);
    }

    protected static void forbidden(String pattern, String meaning) {
        Report.declare("forbidden", pattern, meaning);
    }

    /** Passes a few cycles a turn, without touching memory. */
    protected static void idle(int turns) {
        for (int turn = 0; turn < turns; turn++) continue;
    }

    abstract int actors();

    /** Runs one actor, numbered from 0. */
    abstract void act(int actor);

    final boolean hasResultsOf(LitmusTest other) {
        return r1 == other.r1 && r2 == other.r2 && r3 == other.r3 && r4 == other.r4;
    }
}
