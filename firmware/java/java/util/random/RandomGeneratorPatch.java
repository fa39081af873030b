package java.util.random;

import java.util.SplittableRandom;

final class RandomGeneratorPatch {
    /** The specification leaves the algorithm open, and HotSpot's lies outside java.base. */
    public static RandomGenerator getDefault() {
        return new SplittableRandom();
    }
}
