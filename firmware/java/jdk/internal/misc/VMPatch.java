package jdk.internal.misc;

import cortado.runtime.Host;

final class VMPatch {
    public static long getNanoTimeAdjustment(long offsetInSeconds) {
        return Host.epochNanos() - offsetInSeconds * 1_000_000_000;
    }
}
