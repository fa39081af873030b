import java.time.DayOfWeek;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.builder.ToStringBuilder;
import org.apache.commons.lang3.builder.ToStringStyle;
import org.apache.commons.lang3.math.Fraction;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.time.DateFormatUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.lang3.tuple.Pair;

/** Debian's commons-lang3, unchanged. */
public class CommonsLang {
    public static void main(String[] args) {
        List.of(
                StringUtils.abbreviate(StringUtils.capitalize(StringUtils.reverse("hello there")), 8),
                List.of(StringUtils.splitByCharacterTypeCamelCase("fooBar200Baz")),
                ArrayUtils.toString(ArrayUtils.addAll(new String[] {"a"}, "b")),
                Pair.of(Fraction.getFraction(3, 4).add(Fraction.ONE_THIRD), NumberUtils.createNumber("0x1F")),
                new ToStringBuilder("x", ToStringStyle.JSON_STYLE).append("a", new int[] {1, 2}),
                DurationFormatUtils.formatDurationWords(100_000, true, true),
                DateFormatUtils.formatUTC(1_700_000_000_000L, "yyyy-MM-dd EEE MMM HH:mm"),
                ClassUtils.getAllSuperclasses(IllegalStateException.class),
                EnumUtils.getEnumList(DayOfWeek.class),
                RandomStringUtils.random(8, 0, 0, true, true, null, new Random(1)),
                SystemUtils.isJavaVersionAtLeast(JavaVersion.JAVA_11))
            .forEach(System.out::println);
    }
}
