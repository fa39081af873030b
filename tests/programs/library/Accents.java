import java.io.UnsupportedEncodingException;
import java.net.URI;
import java.text.Normalizer;
import java.util.HexFormat;

/** Text that needs the JDK's data files, or a charset beyond the standard six. */
public class Accents {
    public static void main(String[] args) throws UnsupportedEncodingException {
        String apart = Normalizer.normalize("Crème brûlée", Normalizer.Form.NFD);
        System.out.println(apart.length() + " " + apart.replaceAll("\\p{M}", ""));
        System.out.println(Normalizer.isNormalized(apart, Normalizer.Form.NFC));
        System.out.println(Normalizer.normalize("ﬁ²한", Normalizer.Form.NFKC));
        System.out.println(URI.create("file:/" + apart.replace(' ', '/')).toASCIIString());
        for (String charset : new String[] {"Cp1252", "UTF-32", "UTF-32LE"}) {
            byte[] bytes = "é€".getBytes(charset);
            System.out.println(HexFormat.of().formatHex(bytes) + " " + new String(bytes, charset));
        }
    }
}
