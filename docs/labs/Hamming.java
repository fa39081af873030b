import cortado.Processor;

/** Counts the bits in which fingerprints differ from a sample. */
public class Hamming {
    static final int SAMPLES = 20;
    static final int[] prints = new int[500];

    static int distances(int sample) {
        int bits = 0;
        for (int print : prints) bits += Integer.bitCount(print ^ sample);
        return bits;
    }

    public static void main(String[] args) {
        for (int i = 0; i < prints.length; i++) prints[i] = i * 0x9e3779b9;
        int bits = 0;
        long start = Processor.cycles();
        for (int i = 0; i < SAMPLES; i++) bits += distances(prints[i]);
        long cycles = Processor.cycles() - start;
        System.out.println(bits + " bits differ");
        System.out.println(cycles + " cycles for " + SAMPLES * prints.length + " comparisons");
    }
}
