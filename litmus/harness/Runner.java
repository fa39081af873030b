package litmus;

/** Runs tests one after another. The command writes the subclass that knows them. */
public abstract class Runner {
    private static final int BATCH_ROUNDS = 500;

    protected abstract LitmusTest create(int test) throws Exception;

    /** The arguments are the rounds, a seed, the first test and the one after the last. */
    public final void run(String[] args) {
        // This thread must get a core even when stuck actors have them all.
        Thread.currentThread().setPriority(Thread.MAX_PRIORITY);
        int rounds = Integer.parseInt(args[0]);
        int seed = Integer.parseInt(args[1]);
        for (int test = Integer.parseInt(args[2]); test < Integer.parseInt(args[3]); test++) {
            Report.begin(test);
            try {
                runTest(test, rounds, seed);
            } catch (Throwable e) {
                Report.failure("it threw " + e);
            }
        }
        Report.end();
        System.exit(0); // whatever threads a test has left behind
    }

    private void runTest(int test, int rounds, int seed) throws Exception {
        LitmusTest sample = create(test);
        sample.outcomes();
        if (sample.actors() > Runtime.getRuntime().availableProcessors()) {
            Report.needsCores(sample.actors());
            return;
        }
        for (int left = Math.min(rounds, sample.mostRounds()); left > 0; left -= BATCH_ROUNDS) {
            LitmusTest[] batch = new LitmusTest[Math.min(left, BATCH_ROUNDS)];
            for (int i = 0; i < batch.length; i++) batch[i] = create(test);
            if (!new Batch(batch, seed * 31 + left + test).run()) return;
        }
    }
}
