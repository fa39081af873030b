package java.lang;

import java.util.Locale;

/** Finds the end of a word without a BreakIterator, whose rules lie in a file. */
final class ConditionalSpecialCasingPatch {
    private static native boolean isCased(int codePoint);

    /** Whether the sigma at this index is the last of two or more cased letters in its word. */
    private static boolean isFinalCased(String text, int index, Locale locale) {
        return wordHasCased(text, index, -1) && !wordHasCased(text, index, 1);
    }

    private static boolean wordHasCased(String text, int from, int direction) {
        for (int i = from + direction; i >= 0 && i < text.length(); i += direction) {
            int codePoint = text.codePointAt(i);
            if (isCased(codePoint)) return true;
            boolean joinsLetters = "'\".-_".indexOf(codePoint) >= 0
                    && isLetterAt(text, i - 1) && isLetterAt(text, i + 1);
            boolean isInWord = Character.isLetterOrDigit(codePoint)
                    || Character.isLowSurrogate(text.charAt(i))
                    || Character.getType(codePoint) == Character.NON_SPACING_MARK;
            if (!joinsLetters && !isInWord) break;
        }
        return false;
    }

    private static boolean isLetterAt(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetter(text.codePointAt(index));
    }
}
