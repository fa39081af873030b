package java.io;

/** There are no files, but libraries read these as they start. */
final class FilePatch {
    static char separatorChar = '/';
    static String separator = "/";
    static char pathSeparatorChar = ':';
    static String pathSeparator = ":";
}
