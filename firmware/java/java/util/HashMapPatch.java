package java.util;

final class HashMapPatch {
    /** For any other class, only generic reflection could tell what it is comparable with. */
    static Class<?> comparableClassFor(Object key) {
        return key instanceof String || key instanceof Long ? key.getClass() : null;
    }
}
