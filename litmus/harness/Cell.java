package litmus;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A variable with a cache line to itself. Fields that share a line go stale together, which hides
 * most weak outcomes.
 */
public final class Cell {
    private static final VarHandle VALUE = findValue();

    public int value;

    private static VarHandle findValue() {
        try {
            return MethodHandles.lookup().findVarHandle(Cell.class, "value", int.class);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    public int getOpaque() {
        return (int) VALUE.getOpaque(this);
    }

    public void setOpaque(int newValue) {
        VALUE.setOpaque(this, newValue);
    }

    public int getAcquire() {
        return (int) VALUE.getAcquire(this);
    }

    public void setRelease(int newValue) {
        VALUE.setRelease(this, newValue);
    }

    public int compareAndExchange(int expected, int newValue) {
        return (int) VALUE.compareAndExchange(this, expected, newValue);
    }

    public int getAndAdd(int addend) {
        return (int) VALUE.getAndAdd(this, addend);
    }
}
