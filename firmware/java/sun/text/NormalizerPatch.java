package sun.text;

import cortado.UnsupportedError;

final class NormalizerPatch {
    /** Only marks have a class other than 0, and theirs lie in a file. */
    public static int getCombiningClass(int codePoint) {
        int type = Character.getType(codePoint);
        if (type != Character.NON_SPACING_MARK && type != Character.COMBINING_SPACING_MARK) {
            return 0;
        }
        throw new UnsupportedError("Cortado has no table of combining classes");
    }
}
