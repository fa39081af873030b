package litmus;

/** A test with three actors. */
public abstract class ThreeActors extends LitmusTest {
    public abstract void actor1();

    public abstract void actor2();

    public abstract void actor3();

    /** Final, so that javac refuses an actor that would never run. */
    public final void actor4() {}

    @Override
    final int actors() {
        return 3;
    }

    @Override
    final void act(int actor) {
        if (actor == 0) actor1();
        else if (actor == 1) actor2();
        else actor3();
    }
}
