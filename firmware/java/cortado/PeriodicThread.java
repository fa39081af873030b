package cortado;

/**
 * A thread that runs a task once in every period, at the top priority unless it is given another.
 * Releases are whole periods after the first, so they do not drift. The end of a period is the
 * task's deadline, and a release that passes while the task is still running is skipped. An
 * interrupt ends the thread.
 */
public final class PeriodicThread extends Thread {
    private static final long MICROS_PER_SECOND = 1_000_000;

    private final long periodCycles;
    private final Runnable task;
    private volatile long release;
    private volatile long missedDeadlines;

    public PeriodicThread(long periodMicros, Runnable task) {
        if (periodMicros <= 0) throw new IllegalArgumentException("the period must be positive");
        periodCycles = Math.multiplyExact(periodMicros, Processor.clockHz()) / MICROS_PER_SECOND;
        this.task = java.util.Objects.requireNonNull(task);
        setPriority(MAX_PRIORITY);
    }

    /** The cycle at which the latest run of the task was due to start. */
    public long releaseCycle() {
        return release;
    }

    /** How many periods have ended while the task was running. */
    public long missedDeadlines() {
        return missedDeadlines;
    }

    @Override
    public void run() {
        try {
            for (long next = Processor.cycles() + periodCycles; ; next = nextRelease(next)) {
                Processor.sleepUntil(next);
                release = next;
                task.run();
            }
        } catch (InterruptedException expected) {
            // This is how the thread is told to end.
        }
    }

    private long nextRelease(long previous) {
        long elapsed = Processor.cycles() - previous;
        if (elapsed < periodCycles) return previous + periodCycles;
        long missed = elapsed / periodCycles;
        missedDeadlines += missed;
        return previous + (missed + 1) * periodCycles;
    }
}
