import java.io.*;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Unicode on the console and in charsets, case mapping, in-memory streams and the properties. */
public class TextTour {
    static void console() throws IOException {
        String smile = "\ud83d\ude00";
        System.out.println("é € " + smile + " lone \ud83d high, lone \ude00 low");
        for (char unit : smile.toCharArray()) System.out.print(unit);
        System.out.println(new char[] {'o', 'k'});
        System.out.println(("é" + smile + "€x").repeat(60));
        System.out.write(("y".repeat(600) + "\n").getBytes());
        System.out.write('\n');
        System.out.append("appended").append('!').printf("%n");

        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, true, StandardCharsets.ISO_8859_1));
        System.out.println("é€");
        System.out.close();
        System.out.println("lost");
        boolean failed = System.out.checkError();
        System.setOut(original);
        System.out.println(Arrays.toString(captured.toByteArray()) + " " + failed);

        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        writer.println("through a writer: ß");
        writer.flush();
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(System.in))) {
            while (reader.ready()) {
                String line = reader.readLine();
                System.out.println(line.length() + " " + line.hashCode());
            }
        }
    }

    static void charsets() throws IOException {
        for (String name : new String[] {"utf8", "ASCII", "latin1", "UTF-16", "utf-16le", "UTF-16BE"}) {
            byte[] bytes = "aé€".getBytes(name);
            System.out.println(Charset.forName(name) + " " + HexFormat.of().formatHex(bytes) + " "
                    + new String(bytes, name));
        }
        System.out.println(Base64.getEncoder().encodeToString("Cortado".getBytes()) + " "
                + UUID.fromString("123e4567-e89b-12d3-a456-426614174000"));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF("größe");
        out.writeDouble(0.1);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.readUTF() + " " + in.readDouble());
    }

    static void cases() {
        System.out.println("Straße ÿ".toUpperCase() + " " + "ΟΔΟΣ Σ ΣΑΣ, ΑΣ'Α ΑΣ.".toLowerCase() + " "
                + "TITLE İ".toLowerCase(new Locale("tr")) + " " + "İ".toLowerCase(Locale.ROOT).length());
        System.out.println(Character.isLetter('ж') + " " + Character.getNumericValue('٣') + " "
                + Character.isWhitespace('\u2003') + " " + "Ж".equalsIgnoreCase("ж"));
        System.out.print("""
                  one
                    two\\t%s
                """.formatted(2).stripIndent().translateEscapes().indent(1));
    }

    public static void main(String[] args) throws IOException {
        System.out.println(Arrays.toString(args));
        console();
        charsets();
        cases();
        System.out.println(System.getProperty("line.separator").equals(System.lineSeparator()) + " "
                + System.getProperty("absent", "fallback") + " " + Integer.getInteger("absent", 5));
        System.setProperty("absent", "7");
        System.out.println(Integer.getInteger("absent") + " " + System.getProperty("file.separator") + " "
                + System.clearProperty("absent") + " " + System.getenv("NO_SUCH_VARIABLE"));
    }
}
