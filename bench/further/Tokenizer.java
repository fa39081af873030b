/** Scans lines of a text protocol from a String, and counts their words in a hash table. */
class Tokenizer {
    static final String TEXT = "SET speed=1500 ramp=20;GET temp[3];SET valve=open mode=auto;"
            + "LOG level=7 text=pump_started;GET speed;SET limit=-40 unit=celsius;PING 4711;";

    private final int[] hashes = new int[61], counts = new int[61];
    private int position, total;

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    char peek() {
        return position < TEXT.length() ? TEXT.charAt(position) : '\0';
    }

    void word() {
        int hash = 1;
        for (; isLetter(peek()); position++) hash = hash * 33 + peek();
        int slot = (hash & Integer.MAX_VALUE) % hashes.length;
        while (hashes[slot] != 0 && hashes[slot] != hash) slot = (slot + 1) % hashes.length;
        hashes[slot] = hash;
        counts[slot]++;
    }

    void number() {
        int value = 0;
        for (; isDigit(peek()); position++) value = value * 10 + peek() - '0';
        total += value;
    }

    static int run() {
        Tokenizer tokenizer = new Tokenizer();
        for (int pass = 0; pass < 8; pass++) {
            tokenizer.position = 0;
            for (char c = tokenizer.peek(); c != 0; c = tokenizer.peek()) {
                if (isLetter(c)) {
                    tokenizer.word();
                } else if (isDigit(c)) {
                    tokenizer.number();
                } else {
                    tokenizer.position++;
                }
            }
        }
        int sum = tokenizer.total;
        for (int count : tokenizer.counts) sum = sum * 31 + count;
        return sum;
    }
}
