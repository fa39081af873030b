package litmus;

/** A test with four actors. */
public abstract class FourActors extends LitmusTest {
    public abstract void actor1();

    public abstract void actor2();

    public abstract void actor3();

    public abstract void actor4();

    @Override
    final int actors() {
        return 4;
    }

    @Override
    final void act(int actor) {
        if (actor == 0) actor1();
        else if (actor == 1) actor2();
        else if (actor == 2) actor3();
        else actor4();
    }
}
