package litmus;

/** A test with one actor, which starts threads of its own. */
public abstract class OneActor extends LitmusTest {
    public abstract void actor1();

    /** Final, so that javac refuses an actor that would never run. */
    public final void actor2() {}

    @Override
    final int actors() {
        return 1;
    }

    @Override
    final void act(int actor) {
        actor1();
    }
}
