package jdk.internal.misc;

import cortado.runtime.Threads;

/** With no permissions to take away, an ordinary thread will do. */
final class InnocuousThreadPatch {
    public static Thread newThread(String name, Runnable task, int priority) {
        return Threads.newSystemThread(name, task, priority);
    }

    public static Thread newSystemThread(String name, Runnable task, int priority) {
        return Threads.newSystemThread(name, task, priority);
    }
}
