package sun.util.locale.provider;

import cortado.UnsupportedError;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.spi.DecimalFormatSymbolsProvider;
import java.text.spi.NumberFormatProvider;
import java.util.Locale;
import java.util.spi.LocaleServiceProvider;

/** The one source of locale data. It knows numbers only, and loads no bundles or services. */
public final class LocaleProviderAdapter {
    private static final LocaleProviderAdapter ONLY = new LocaleProviderAdapter();

    private LocaleProviderAdapter() {}

    public static LocaleProviderAdapter getAdapter(
            Class<? extends LocaleServiceProvider> service, Locale locale) {
        return ONLY;
    }

    public static LocaleProviderAdapter getResourceBundleBased() {
        return ONLY;
    }

    public static LocaleProviderAdapter forJRE() {
        return ONLY;
    }

    public LocaleResources getLocaleResources(Locale locale) {
        return LocaleResources.of(locale);
    }

    public DecimalFormatSymbolsProvider getDecimalFormatSymbolsProvider() {
        return new Symbols();
    }

    public NumberFormatProvider getNumberFormatProvider() {
        return new Formats();
    }

    private static final class Symbols extends DecimalFormatSymbolsProvider {
        @Override
        public DecimalFormatSymbols getInstance(Locale locale) {
            return new DecimalFormatSymbols(locale);
        }

        @Override
        public Locale[] getAvailableLocales() {
            throw new UnsupportedError("Cortado has no list of locales");
        }
    }

    private static final class Formats extends NumberFormatProvider {
        private static DecimalFormat format(Locale locale, int style) {
            String pattern = LocaleResources.of(locale).getNumberPatterns()[style];
            return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
        }

        @Override
        public NumberFormat getNumberInstance(Locale locale) {
            return format(locale, 0);
        }

        @Override
        public NumberFormat getCurrencyInstance(Locale locale) {
            return format(locale, 1);
        }

        @Override
        public NumberFormat getPercentInstance(Locale locale) {
            return format(locale, 2);
        }

        @Override
        public NumberFormat getIntegerInstance(Locale locale) {
            NumberFormat format = getNumberInstance(locale);
            format.setMaximumFractionDigits(0);
            format.setParseIntegerOnly(true);
            return format;
        }

        @Override
        public Locale[] getAvailableLocales() {
            throw new UnsupportedError("Cortado has no list of locales");
        }
    }
}
