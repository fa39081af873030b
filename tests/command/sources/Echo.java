import java.io.IOException;

public class Echo {
    public static void main(String[] args) throws IOException {
        for (String argument : args) System.out.print("[" + argument + "]");
        System.in.transferTo(System.out);
        System.err.println("done");
        System.exit(Integer.parseInt(args[0]));
    }
}
