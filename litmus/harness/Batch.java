package litmus;

/** Rounds of one test that are made together, played back to back, and then counted. */
final class Batch {
    private static final int PATIENCE_MILLISECONDS = 50;

    final LitmusTest[] rounds;
    final Actor[] actors;
    volatile String failure;

    Batch(LitmusTest[] rounds, int seed) {
        this.rounds = rounds;
        actors = new Actor[rounds[0].actors()];
        int cores = Runtime.getRuntime().availableProcessors();
        for (int i = 0; i < actors.length; i++) {
            int core = Math.floorMod(seed + i, cores);
            actors[i] = new Actor(this, i, core, (seed * actors.length + i) * 0x9e3779b9);
        }
    }

    /** Gives false if an actor threw or got stuck. */
    boolean run() throws InterruptedException {
        for (Actor actor : actors) actor.start();
        for (Actor actor : actors) await(actor);
        if (failure != null) {
            Report.failure(failure);
            return false;
        }
        for (LitmusTest round : rounds) round.afterwards();
        countOutcomes();
        return true;
    }

    synchronized void fail(String why) {
        if (failure == null) failure = why;
    }

    private void await(Actor actor) throws InterruptedException {
        for (int begun = -1; actor.isAlive(); actor.join(PATIENCE_MILLISECONDS)) {
            if (actor.roundsBegun == begun) {
                fail("a round did not end within " + PATIENCE_MILLISECONDS + " ms");
                // It can't be stopped, but it need not hinder the tests that follow.
                actor.setPriority(Thread.MIN_PRIORITY);
                return;
            }
            begun = actor.roundsBegun;
        }
    }

    private void countOutcomes() {
        LitmusTest[] outcomes = new LitmusTest[rounds.length];
        int[] counts = new int[rounds.length];
        for (LitmusTest round : rounds) {
            int i = 0;
            while (outcomes[i] != null && !outcomes[i].hasResultsOf(round)) i++;
            outcomes[i] = round;
            counts[i]++;
        }
        for (int i = 0; i < counts.length && counts[i] > 0; i++) {
            Report.count(outcomes[i], counts[i]);
        }
    }
}
