import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.UUID;

/** Digests of standard input, read and written through the standard file descriptors. */
public class Digests {
    public static void main(String[] args) throws Exception {
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true);
        FileInputStream in = new FileInputStream(FileDescriptor.in);
        byte[] input = in.readAllBytes();
        for (String name : "MD2 md5 SHA1 SHA-224 SHA-256 SHA-384 SHA-512/256 SHA3-256".split(" ")) {
            MessageDigest digest = MessageDigest.getInstance(name);
            digest.update(input);
            MessageDigest copy = (MessageDigest) digest.clone();
            out.print(digest);
            out.println(HexFormat.of().formatHex(copy.digest(input)));
        }
        out.println(UUID.nameUUIDFromBytes(input));
        try {
            MessageDigest.getInstance("SHA-0");
        } catch (NoSuchAlgorithmException e) {
            out.println(e);
        }
        in.close();
        try {
            in.read();
        } catch (IOException e) {
            out.println(e);
        }
    }
}
