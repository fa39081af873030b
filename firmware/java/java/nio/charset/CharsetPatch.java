package java.nio.charset;

/** The six standard charsets, Windows-1252 and UTF-32 are all that there are. */
final class CharsetPatch {
    private String name;
    private String[] aliases;

    private static native void checkName(String name);

    public static Charset defaultCharset() {
        return sun.nio.cs.UTF_8.INSTANCE;
    }

    private static Charset lookup2(String name) {
        if (name.equals("UTF-8")) return defaultCharset();
        Charset charset = among(name, StandardCharsets.UTF_8, StandardCharsets.US_ASCII,
                StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16, StandardCharsets.UTF_16BE,
                StandardCharsets.UTF_16LE);
        if (charset != null) return charset;
        checkName(name);
        return among(name, new sun.nio.cs.MS1252(), new sun.nio.cs.UTF_32(),
                new sun.nio.cs.UTF_32BE(), new sun.nio.cs.UTF_32LE());
    }

    private static Charset among(String name, Charset... charsets) {
        for (Charset charset : charsets) {
            if (((CharsetPatch) (Object) charset).isCalled(name)) return charset;
        }
        return null;
    }

    private boolean isCalled(String wanted) {
        for (String alias : aliases) {
            if (alias.equalsIgnoreCase(wanted)) return true;
        }
        return name.equalsIgnoreCase(wanted);
    }
}
