package sun.util.calendar;

import cortado.UnsupportedError;

final class CalendarSystemPatch {
    public static CalendarSystem forName(String name) {
        if (name.equals("gregorian")) return CalendarSystem.getGregorianCalendar();
        if (name.equals("julian")) return new JulianCalendar();
        throw new UnsupportedError("Cortado has no calendar " + name);
    }
}
