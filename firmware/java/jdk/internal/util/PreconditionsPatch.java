package jdk.internal.util;

import java.util.List;

final class PreconditionsPatch {
    /** The same words without String.format, which would triple the smallest program. */
    private static String outOfBoundsMessage(String check, List<? extends Number> values) {
        Number first = values.get(0);
        String end = (check.equals("checkFromIndexSize") ? first + " + " : "") + values.get(1);
        String subject =
                values.size() == 2 ? "Index " + first : "Range [" + first + ", " + end + ")";
        return subject + " out of bounds for length " + values.get(values.size() - 1);
    }
}
