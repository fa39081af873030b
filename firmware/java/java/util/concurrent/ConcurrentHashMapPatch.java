package java.util.concurrent;

import java.util.HashMapPatch;

final class ConcurrentHashMapPatch {
    static Class<?> comparableClassFor(Object key) {
        return HashMapPatch.comparableClassFor(key);
    }
}
