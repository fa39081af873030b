package java.util.concurrent;

final class ConcurrentSkipListSetPatch<E> {
    private ConcurrentNavigableMap<E, Object> m;

    private void setMap(ConcurrentNavigableMap<E, Object> map) {
        m = map;
    }
}
