package litmus;

import cortado.Processor;
import cortado.runtime.Memory;

/**
 * The thread that plays one actor through a batch of rounds.
 *
 * <p>The actors meet before each round, which empties their caches. Each then loads a random part
 * of the test's variables, so that these can go stale, and waits a random time.
 */
final class Actor extends Thread {
    private static final int BEAT_BITS = 7;

    private final Batch batch;
    private final int number;
    private final int core;
    private int random;

    volatile int roundsBegun;

    Actor(Batch batch, int number, int core, int seed) {
        super("actor");
        this.batch = batch;
        this.number = number;
        this.core = core;
        random = seed | 1;
        setDaemon(true);
        setPriority(NORM_PRIORITY);
    }

    @Override
    public void run() {
        Processor.pinTo(core);
        try {
            for (LitmusTest round : batch.rounds) {
                if (!play(round, number, nextRandom())) return;
            }
        } catch (Throwable e) {
            batch.fail("actor" + (number + 1) + " threw " + e);
        }
    }

    private boolean play(LitmusTest round, int actor, int dice) {
        if (!meetOthers()) return false;
        Memory.preload(round, dice & 0xff, dice >>> 8 & 0xff);
        awaitNextBeat();
        // Short waits find the narrow races, and long ones let a whole actor go first.
        LitmusTest.idle((dice >>> 16 & 0x3f) >> (dice >>> 22 & 3) * 2);
        round.act(actor);
        return true;
    }

    /** Preloading takes each actor a different time. The clock realigns them with no acquire. */
    private static void awaitNextBeat() {
        int beat = (int) Processor.cycles() >>> BEAT_BITS;
        while ((int) Processor.cycles() >>> BEAT_BITS == beat) continue;
    }

    private boolean meetOthers() {
        Actor[] all = batch.actors;
        int begun = roundsBegun + 1;
        roundsBegun = begun;
        for (Actor other : all) {
            while (other != this && other.roundsBegun < begun) {
                if (batch.failure != null) return false;
            }
        }
        return true;
    }

    /** Marsaglia's xorshift. */
    private int nextRandom() {
        int x = random;
        x ^= x << 13;
        x ^= x >>> 17;
        x ^= x << 5;
        random = x;
        return x;
    }
}
