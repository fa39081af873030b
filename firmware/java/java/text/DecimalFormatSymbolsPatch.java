package java.text;

import java.util.Locale;
import sun.util.locale.provider.LocaleResources;

final class DecimalFormatSymbolsPatch {
    private Locale locale;
    private String currencySymbol;
    private String intlCurrencySymbol;

    private void initialize(Locale wanted) {
        LocaleResources data = LocaleResources.of(wanted);
        locale = wanted;
        currencySymbol = data.currencySymbol;
        intlCurrencySymbol = data.currencyCode;

        DecimalFormatSymbols symbols = (DecimalFormatSymbols) (Object) this;
        symbols.setDecimalSeparator(data.decimalSeparator);
        symbols.setMonetaryDecimalSeparator(data.decimalSeparator);
        symbols.setGroupingSeparator(data.groupingSeparator);
        symbols.setMonetaryGroupingSeparator(data.groupingSeparator);
        symbols.setZeroDigit('0');
        symbols.setDigit('#');
        symbols.setPatternSeparator(';');
        symbols.setMinusSign('-');
        symbols.setPercent('%');
        symbols.setPerMill('\u2030');
        symbols.setExponentialSymbol('E');
        symbols.setExponentSeparator("E");
        symbols.setInfinity("\u221e");
        symbols.setNaN("NaN");
    }
}
