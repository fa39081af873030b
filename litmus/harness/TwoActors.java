package litmus;

/** A test with two actors. */
public abstract class TwoActors extends LitmusTest {
    public abstract void actor1();

    public abstract void actor2();

    /** Final, so that javac refuses an actor that would never run. */
    public final void actor3() {}

    @Override
    final int actors() {
        return 2;
    }

    @Override
    final void act(int actor) {
        if (actor == 0) actor1();
        else actor2();
    }
}
