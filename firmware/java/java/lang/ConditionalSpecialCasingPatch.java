package java.lang;

import java.util.Locale;

/** Finds the end of a word as a BreakIterator does, whose rules lie in a file. */
final class ConditionalSpecialCasingPatch {
    /** The runs of kindOf() that a word goes on through. */
    private static final String JOINED = " LL LN NL NN LwL LbL NnN NbN LdN ";

    private static native boolean isCased(int codePoint);

    /** Whether the sigma at this index is the last of two or more cased letters in its word. */
    private static boolean isFinalCased(String text, int index, Locale locale) {
        return wordHasCased(text, index, -1) && !wordHasCased(text, index, 1);
    }

    private static boolean wordHasCased(String text, int from, int direction) {
        String since = "L"; // the kinds from the nearest letter or number on, in the text's order
        for (int i = from + direction; i >= 0 && i < text.length(); i += direction) {
            if (Character.isLowSurrogate(text.charAt(i))) continue;
            int codePoint = text.codePointAt(i);
            String kind = kindOf(codePoint);
            since = direction > 0 ? since + kind : kind + since;
            if (kind.isEmpty() && isCased(codePoint)) return true;
            if (!kind.equals("L") && !kind.equals("N")) continue;
            if (!JOINED.contains(" " + since + " ")) return false;
            if (isCased(codePoint)) return true;
            since = kind;
        }
        return false;
    }

    /** A Letter, a Number, or what may stand inside a word, a number or both, or is a danda. */
    private static String kindOf(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.FORMAT, Character.NON_SPACING_MARK, Character.ENCLOSING_MARK ->
                codePoint == '\u00ad' ? "w" : "";
            case Character.DECIMAL_DIGIT_NUMBER, Character.LETTER_NUMBER, Character.OTHER_NUMBER -> "N";
            case Character.DASH_PUNCTUATION, Character.CONNECTOR_PUNCTUATION -> "w";
            case Character.COMBINING_SPACING_MARK -> "L";
            default -> switch (codePoint) {
                case '"', '\'', '.' -> "b";
                case '\u2027' -> "w";
                case ',', '\u066b' -> "n";
                case '\u0964', '\u0965' -> "d";
                default -> Character.isLetter(codePoint) && !isKanaOrKanji(codePoint) ? "L" : "-";
            };
        };
    }

    private static boolean isKanaOrKanji(int codePoint) {
        return codePoint == 0x3005 || codePoint >= 0x3041 && codePoint <= 0x30fe
                || codePoint >= 0x4e00 && codePoint <= 0x9fa5
                || codePoint >= 0xf900 && codePoint <= 0xfa2d;
    }
}
