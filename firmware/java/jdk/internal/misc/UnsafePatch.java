package jdk.internal.misc;

import cortado.runtime.Initialization;
import cortado.runtime.Memory;
import cortado.runtime.Threads;

final class UnsafePatch {
    private static final int BYTES_PER_STEP = 64; // a multiple of every element's size

    public void loadFence() {
        Memory.acquire();
    }

    public void storeFence() {
        Memory.release();
    }

    public void fullFence() {
        Memory.acquire();
    }

    public void park(boolean isAbsolute, long time) {
        Threads.park(isAbsolute, time);
    }

    private void ensureClassInitialized0(Class<?> type) {
        Initialization.ensure(type);
    }

    private void copyMemory0(Object from, long fromOffset, Object to, long toOffset, long bytes) {
        copySwapMemory0(from, fromOffset, to, toOffset, bytes, 1);
    }

    private void copySwapMemory0(
            Object from, long fromOffset, Object to, long toOffset, long bytes, long elementBytes) {
        boolean backwards = from == to && toOffset > fromOffset;
        for (int done = 0, step; done < bytes; done += step) {
            step = Math.min((int) bytes - done, BYTES_PER_STEP);
            int start = backwards ? (int) bytes - done - step : done;
            Memory.copyBytes(from, (int) fromOffset + start, to, (int) toOffset + start, step,
                    (int) elementBytes);
        }
    }
}
