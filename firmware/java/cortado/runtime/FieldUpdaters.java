package cortado.runtime;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import jdk.internal.misc.Unsafe;

/** The linker finds the field that a call of newUpdater() names, and calls one of these instead. */
final class FieldUpdaters {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private FieldUpdaters() {}

    static <T> AtomicIntegerFieldUpdater<T> ofInt(Class<T> owner, long offset) {
        return new AtomicIntegerFieldUpdater<>() {
            @Override
            public int get(T object) {
                return UNSAFE.getIntVolatile(checked(owner, object), offset);
            }

            @Override
            public void set(T object, int value) {
                UNSAFE.putIntVolatile(checked(owner, object), offset, value);
            }

            @Override
            public void lazySet(T object, int value) {
                set(object, value);
            }

            @Override
            public boolean compareAndSet(T object, int expected, int value) {
                return UNSAFE.compareAndSetInt(checked(owner, object), offset, expected, value);
            }

            @Override
            public boolean weakCompareAndSet(T object, int expected, int value) {
                return compareAndSet(object, expected, value);
            }
        };
    }

    static <T> AtomicLongFieldUpdater<T> ofLong(Class<T> owner, long offset) {
        return new AtomicLongFieldUpdater<>() {
            @Override
            public long get(T object) {
                return UNSAFE.getLongVolatile(checked(owner, object), offset);
            }

            @Override
            public void set(T object, long value) {
                UNSAFE.putLongVolatile(checked(owner, object), offset, value);
            }

            @Override
            public void lazySet(T object, long value) {
                set(object, value);
            }

            @Override
            public boolean compareAndSet(T object, long expected, long value) {
                return UNSAFE.compareAndSetLong(checked(owner, object), offset, expected, value);
            }

            @Override
            public boolean weakCompareAndSet(T object, long expected, long value) {
                return compareAndSet(object, expected, value);
            }
        };
    }

    static <T, V> AtomicReferenceFieldUpdater<T, V> ofReference(
            Class<T> owner, Class<V> type, long offset) {
        return new AtomicReferenceFieldUpdater<>() {
            @Override
            @SuppressWarnings("unchecked")
            public V get(T object) {
                return (V) UNSAFE.getReferenceVolatile(checked(owner, object), offset);
            }

            @Override
            public void set(T object, V value) {
                UNSAFE.putReferenceVolatile(checked(owner, object), offset, type.cast(value));
            }

            @Override
            public void lazySet(T object, V value) {
                set(object, value);
            }

            @Override
            public boolean compareAndSet(T object, V expected, V value) {
                return UNSAFE.compareAndSetReference(
                        checked(owner, object), offset, expected, type.cast(value));
            }

            @Override
            public boolean weakCompareAndSet(T object, V expected, V value) {
                return compareAndSet(object, expected, value);
            }
        };
    }

    private static Object checked(Class<?> owner, Object object) {
        if (!owner.isInstance(object)) throw new ClassCastException();
        return object;
    }
}
