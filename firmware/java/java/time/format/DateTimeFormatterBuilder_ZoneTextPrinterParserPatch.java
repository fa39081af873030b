package java.time.format;

import java.time.format.DateTimeFormatterBuilder.PrefixTree;
import java.time.format.DateTimeFormatterBuilder.ZoneIdPrinterParser;
import sun.util.locale.provider.TimeZoneNameUtility;

/** Reads the names of UTC and GMT, and refuses other words. */
final class DateTimeFormatterBuilder_ZoneTextPrinterParserPatch extends ZoneIdPrinterParser {
    private TextStyle textStyle;

    private DateTimeFormatterBuilder_ZoneTextPrinterParserPatch(Void neverCalled) {
        super(null, null);
    }

    @Override
    protected PrefixTree getTree(DateTimeParseContext context) {
        if (textStyle == TextStyle.NARROW) return super.getTree(context);
        PrefixTree tree = PrefixTree.newTree(context);
        for (String[] names : TimeZoneNameUtility.getZoneStrings(context.getLocale())) {
            tree.add(names[0], names[0]);
            tree.add(names[textStyle == TextStyle.FULL ? 1 : 2],
                    ZoneName.toZid(names[0], context.getLocale()));
        }
        return tree;
    }

    @Override
    public int parse(DateTimeParseContext context, CharSequence text, int start) {
        int end = super.parse(context, text, start);
        if (end < 0) TimeZoneNameUtility.refuseWord(text, start);
        return end;
    }
}
