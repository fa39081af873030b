import java.util.*;
import java.util.concurrent.*;
import java.util.zip.CRC32;

/** Library code that the JDK builds on reflection or zlib: clones, tree bins, ClassValue, CRC32. */
public class Copies {
    public static void main(String[] args) {
        CopyOnWriteArrayList<String> list = new CopyOnWriteArrayList<>(List.of("a", "b"));
        ConcurrentSkipListSet<String> set = new ConcurrentSkipListSet<>(list);
        Object[] clones = {list.clone(), set.clone(), new TreeSet<>(set).clone(), new ArrayDeque<>(set).clone()};
        list.clear();
        set.clear();
        System.out.println(Arrays.toString(clones));

        Map<String, Integer> colliding = new HashMap<>(64);
        for (int i = 0; i < 16; i++) {
            colliding.put(Integer.toBinaryString(16 + i * 7 % 16).substring(1).replace("0", "Aa").replace("1", "BB"), i);
        }
        System.out.println(colliding.values());

        ClassValue<Integer> nameLength = new ClassValue<>() {
            @Override
            protected Integer computeValue(Class<?> type) {
                System.out.println("computing " + type);
                return type.getName().length();
            }
        };
        System.out.println(nameLength.get(String.class) + nameLength.get(String.class));

        CRC32 crc = new CRC32();
        crc.update("12345678".getBytes());
        crc.update('9');
        System.out.println(Long.toHexString(crc.getValue()));
    }
}
