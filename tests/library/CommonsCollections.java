import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.*;
import org.apache.commons.collections4.bag.TreeBag;
import org.apache.commons.collections4.bidimap.TreeBidiMap;
import org.apache.commons.collections4.map.LRUMap;
import org.apache.commons.collections4.map.ReferenceMap;
import org.apache.commons.collections4.trie.PatriciaTrie;

/** Debian's commons-collections4, unchanged. */
public class CommonsCollections {
    public static void main(String[] args) {
        Map<Integer, Integer> recent = new LRUMap<>(2);
        for (int i = 0; i < 4; i++) recent.put(i, i * i);
        Map<String, String> soft = new ReferenceMap<>();
        soft.put("key", "value");
        List.of(
                recent,
                soft,
                new TreeBag<>(List.of("a", "b", "a")),
                new PatriciaTrie<>(Map.of("ab", 1, "ac", 2, "b", 3)).prefixMap("a"),
                new TreeBidiMap<>(Map.of(1, "z", 2, "y")).inverseBidiMap(),
                CollectionUtils.permutations(List.of(1, 2, 3)),
                ListUtils.partition(List.of(1, 2, 3), 2),
                MapUtils.getInteger(Map.of("a", "1,200"), "a"))
            .forEach(System.out::println);
    }
}
