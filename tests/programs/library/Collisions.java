import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keys with one hash code are kept in a tree, whose order shows when the map is listed. */
public class Collisions {
    record Key(int value) implements Comparable<Key> {
        @Override
        public int hashCode() {
            return 1;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && key.value == value;
        }

        @Override
        public int compareTo(Key other) {
            return Integer.compare(value, other.value);
        }
    }

    public static void main(String[] args) {
        List<Map<Key, Integer>> maps = List.of(new HashMap<>(), new ConcurrentHashMap<>());
        for (Map<Key, Integer> map : maps) {
            for (int i = 0; i < 30; i++) map.put(new Key(i * 7 % 30), i);
            System.out.println(map.values());
        }
    }
}
