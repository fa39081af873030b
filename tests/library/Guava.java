import com.google.common.base.*;
import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.hash.Hashing;
import com.google.common.math.BigIntegerMath;
import com.google.common.util.concurrent.*;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;

/** Debian's Guava, unchanged. Its futures try sun.misc.Unsafe, and fall back on field updaters. */
public class Guava {
    public static void main(String[] args) throws ExecutionException, InterruptedException {
        RangeSet<Integer> ranges = TreeRangeSet.create(List.of(Range.closed(1, 5)));
        ranges.remove(Range.open(2, 3));
        LoadingCache<Integer, Integer> squares =
                CacheBuilder.newBuilder().maximumSize(2).recordStats().build(CacheLoader.from(n -> n * n));
        for (int i = 0; i < 5; i++) squares.get(i % 3);
        ListeningExecutorService pool = MoreExecutors.listeningDecorator(Executors.newFixedThreadPool(2));
        List.of(
                Joiner.on(',').join(Splitter.onPattern("\\d+").trimResults().split("a1 b22c")),
                Multimaps.index(ImmutableSortedSet.of("bb", "a", "cc"), String::length),
                ImmutableBiMap.of(1, "one").inverse(),
                ranges,
                squares.stats().missCount(),
                Hashing.murmur3_128().hashLong(1) + " " + Hashing.adler32().hashInt(1),
                BigIntegerMath.factorial(25),
                Futures.transform(pool.submit(() -> 2), n -> n * 21, pool).get())
            .forEach(System.out::println);
        pool.shutdown();
    }
}
