package java.util.concurrent;

import java.util.HashMapPatch;
import jdk.internal.misc.Unsafe;

/**
 * The JDK's initialiser asks for the number of cores, so it could not run at link time, and every
 * access to a bin would first have to load these statics. The map only needs an upper bound.
 */
final class ConcurrentHashMapPatch {
    static int NCPU = 8;

    private static Unsafe U = Unsafe.getUnsafe();
    private static int ABASE = Unsafe.ARRAY_OBJECT_BASE_OFFSET;
    private static int ASHIFT = Integer.numberOfTrailingZeros(Unsafe.ARRAY_OBJECT_INDEX_SCALE);
    private static long SIZECTL = U.objectFieldOffset(ConcurrentHashMap.class, "sizeCtl");
    private static long BASECOUNT = U.objectFieldOffset(ConcurrentHashMap.class, "baseCount");
    private static long CELLSBUSY = U.objectFieldOffset(ConcurrentHashMap.class, "cellsBusy");
    private static long TRANSFERINDEX =
            U.objectFieldOffset(ConcurrentHashMap.class, "transferIndex");
    private static long CELLVALUE =
            U.objectFieldOffset(ConcurrentHashMap.CounterCell.class, "value");

    static Class<?> comparableClassFor(Object key) {
        return HashMapPatch.comparableClassFor(key);
    }
}
