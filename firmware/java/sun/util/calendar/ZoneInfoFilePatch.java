package sun.util.calendar;

import java.io.DataInputStream;

/** Gives access to a private method. */
final class ZoneInfoFilePatch {
    static native void load(DataInputStream database);
}
