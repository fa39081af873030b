package sun.util.calendar;

import cortado.runtime.Resources;

/** The action in which ZoneInfoFile's initialiser opens the database. */
final class ZoneInfoFile_1Patch {
    public Void run() {
        ZoneInfoFilePatch.load(Resources.openTimeZones());
        return null;
    }
}
