package java.util.concurrent;

final class ForkJoinTaskPatch {
    private volatile ForkJoinTask.Aux aux;

    /** The exception itself; the JDK copies one from another thread, by reflection. */
    private Throwable getThrowableException() {
        ForkJoinTask.Aux outcome = aux;
        return outcome == null ? null : outcome.ex;
    }
}
