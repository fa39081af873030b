/** Keeps price levels in a balanced tree with generic keys: recursion and pointer chasing. */
class OrderBook {
    record Price(int cents) implements Comparable<Price> {
        public int compareTo(Price other) { return Integer.compare(cents, other.cents); }
    }

    static final class Level<K extends Comparable<K>> {
        final K key;
        Level<K> left, right;
        int height = 1, volume;

        Level(K key) { this.key = key; }
    }

    static int height(Level<?> level) {
        return level == null ? 0 : level.height;
    }

    static <K extends Comparable<K>> Level<K> measured(Level<K> level) {
        level.height = 1 + Math.max(height(level.left), height(level.right));
        return level;
    }

    static <K extends Comparable<K>> Level<K> rotate(Level<K> level, boolean toLeft) {
        Level<K> pivot = toLeft ? level.right : level.left;
        if (toLeft) {
            level.right = pivot.left;
            pivot.left = measured(level);
        } else {
            level.left = pivot.right;
            pivot.right = measured(level);
        }
        return measured(pivot);
    }

    static <K extends Comparable<K>> Level<K> add(Level<K> level, K key, int volume) {
        if (level == null) level = new Level<>(key);
        int order = key.compareTo(level.key);
        if (order == 0) level.volume += volume;
        if (order < 0) level.left = add(level.left, key, volume);
        if (order > 0) level.right = add(level.right, key, volume);
        int tilt = height(level.left) - height(level.right);
        if (Math.abs(tilt) < 2) return measured(level);
        Level<K> tall = tilt > 0 ? level.left : level.right;
        int inner = height(tall.left) - height(tall.right);
        if (tilt > 0 && inner < 0) level.left = rotate(tall, true);
        if (tilt < 0 && inner > 0) level.right = rotate(tall, false);
        return rotate(level, tilt < 0);
    }

    static int digest(Level<Price> level) {
        if (level == null) return 1;
        return digest(level.left) * 31 + level.key.cents() * level.volume + digest(level.right);
    }

    static int run() {
        Level<Price> book = null;
        int seed = 3;
        for (int order = 0; order < 200; order++) {
            seed = seed * 214013 + 2531011;
            book = add(book, new Price(seed >>> 25), order);
        }
        return digest(book);
    }
}
