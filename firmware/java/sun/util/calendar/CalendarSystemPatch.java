package sun.util.calendar;

final class CalendarSystemPatch {
    public static CalendarSystem forName(String name) {
        if (name.equals("gregorian")) return CalendarSystem.getGregorianCalendar();
        if (name.equals("julian")) return new JulianCalendar();
        throw new UnsupportedOperationException("Cortado has no calendar " + name);
    }
}
