package java.util;

import cortado.runtime.ClassInfo;

public final class HashMapPatch {
    private HashMapPatch() {}

    /** The JDK finds this out by reflection on generic types. */
    public static Class<?> comparableClassFor(Object key) {
        if (key == null || !ClassInfo.isSelfComparable(key.getClass().info)) return null;
        return key.getClass();
    }
}
