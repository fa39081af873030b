package jdk.internal.util;

import java.util.List;

final class PreconditionsPatch {
    /** The same words without String.format, which would triple the smallest program. */
    private static String outOfBoundsMessage(String check, List<? extends Number> values) {
        Number first = values.get(0);
        String subject;
        if (values.size() == 2) subject = "Index " + first;
        else if (check.equals("checkFromToIndex")) subject = "Range [" + first + ", " + values.get(1) + ")";
        else subject = "Range [" + first + ", " + first + " + " + values.get(1) + ")";
        return subject + " out of bounds for length " + values.get(values.size() - 1);
    }
}
