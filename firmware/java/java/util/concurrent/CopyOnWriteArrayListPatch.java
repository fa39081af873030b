package java.util.concurrent;

final class CopyOnWriteArrayListPatch {
    private Object lock;

    private void resetLock() {
        lock = new Object();
    }
}
