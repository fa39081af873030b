import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Shortest ways through a random network, with the JDK's collections. */
class Roads {
    record Road(int town, int length) implements Comparable<Road> {
        public int compareTo(Road other) { return Integer.compare(length, other.length); }
    }

    static int run() {
        int towns = 120, seed = 1;
        List<List<Road>> roads = new ArrayList<>();
        for (int town = 0; town < towns; town++) {
            roads.add(new ArrayList<>());
            for (int i = 0; i < 4; i++) {
                seed = seed * 1103515245 + 12345;
                roads.get(town).add(new Road((seed >>> 8) % towns, seed >>> 20 & 63));
            }
        }
        Map<Integer, Integer> distances = new HashMap<>();
        PriorityQueue<Road> ways = new PriorityQueue<>();
        ways.add(new Road(0, 0));
        while (!ways.isEmpty()) {
            Road way = ways.poll();
            if (distances.putIfAbsent(way.town, way.length) != null) continue;
            for (Road road : roads.get(way.town)) ways.add(new Road(road.town, way.length + road.length));
        }
        return distances.hashCode();
    }
}
