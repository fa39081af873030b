import java.util.function.IntSupplier;

/** Runs the named program once to warm up, and then times as many more runs as it is told. */
public class Further {
    static IntSupplier named(String name) {
        return switch (name) {
            case "Calculator" -> Calculator::run;
            case "Calendar" -> Calendar::run;
            case "Compressor" -> Compressor::run;
            case "Factorial" -> Factorial::run;
            case "Kalman" -> Kalman::run;
            case "Life" -> Life::run;
            case "Lisp" -> Lisp::run;
            case "Maze" -> Maze::run;
            case "Modbus" -> Modbus::run;
            case "OrderBook" -> OrderBook::run;
            case "Particles" -> Particles::run;
            case "Primes" -> Primes::run;
            case "Queens" -> Queens::run;
            case "Roads" -> Roads::run;
            case "Rsa" -> Rsa::run;
            case "Tokenizer" -> Tokenizer::run;
            default -> throw new IllegalArgumentException(name);
        };
    }

    public static void main(String[] args) {
        IntSupplier program = named(args[0]);
        int runs = Integer.parseInt(args[1]);
        int checksum = program.getAsInt();
        long start = System.nanoTime();
        for (int i = 0; i < runs; i++) checksum = program.getAsInt();
        long end = System.nanoTime();
        System.out.println("checksum " + checksum);
        System.out.println("ns " + (end - start));
    }
}
