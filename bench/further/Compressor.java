/** Builds a Huffman code for sensor readings, and packs and unpacks them bit by bit. */
class Compressor {
    static final class Node {
        final int weight, symbol;
        final Node zero, one;

        Node(int weight, int symbol, Node zero, Node one) {
            this.weight = weight;
            this.symbol = symbol;
            this.zero = zero;
            this.one = one;
        }
    }

    static final class Bits {
        private final byte[] bytes = new byte[2048];
        private int position;

        void write(int bit) {
            bytes[position >> 3] |= (byte) (bit << (position & 7));
            position++;
        }

        int read() {
            int bit = bytes[position >> 3] >> (position & 7) & 1;
            position++;
            return bit;
        }
    }

    static Node takeLightest(Node[] nodes) {
        int best = -1;
        for (int i = 0; i < nodes.length; i++) {
            if (nodes[i] != null && (best < 0 || nodes[i].weight < nodes[best].weight)) best = i;
        }
        Node node = nodes[best];
        nodes[best] = null;
        return node;
    }

    static void assign(Node node, int code, int length, int[] codes, int[] lengths) {
        if (node.zero == null) {
            codes[node.symbol] = code;
            lengths[node.symbol] = length;
            return;
        }
        assign(node.zero, code << 1, length + 1, codes, lengths);
        assign(node.one, code << 1 | 1, length + 1, codes, lengths);
    }

    static int run() {
        byte[] readings = new byte[900];
        int[] counts = new int[24], codes = new int[24], lengths = new int[24];
        int seed = 9;
        for (int i = 0; i < readings.length; i++) {
            seed = seed * 69069 + 1;
            readings[i] = (byte) Math.min(23, (seed >>> 28) * (seed >>> 24 & 7) / 4);
            counts[readings[i]]++;
        }
        Node[] nodes = new Node[2 * counts.length];
        for (int i = 0; i < counts.length; i++) nodes[i] = new Node(counts[i], i, null, null);
        for (int i = 1; i < counts.length; i++) {
            Node zero = takeLightest(nodes), one = takeLightest(nodes);
            nodes[counts.length + i] = new Node(zero.weight + one.weight, -1, zero, one);
        }
        Node root = takeLightest(nodes);
        assign(root, 0, 0, codes, lengths);

        Bits bits = new Bits();
        for (byte reading : readings) {
            for (int bit = lengths[reading] - 1; bit >= 0; bit--) bits.write(codes[reading] >> bit & 1);
        }
        int sum = bits.position;
        bits.position = 0;
        for (int i = 0; i < readings.length; i++) {
            Node node = root;
            while (node.zero != null) node = bits.read() == 0 ? node.zero : node.one;
            sum = sum * 31 + node.symbol;
        }
        return sum;
    }
}
