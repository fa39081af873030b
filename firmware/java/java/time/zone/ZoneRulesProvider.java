package java.time.zone;

import cortado.UnsupportedError;
import java.time.ZoneOffset;
import java.util.Set;

/** There is no time-zone database: only UTC, GMT and fixed offsets. */
public final class ZoneRulesProvider {
    private ZoneRulesProvider() {}

    public static Set<String> getAvailableZoneIds() {
        return Set.of("UTC", "GMT", "Etc/UTC", "Etc/GMT");
    }

    public static ZoneRules getRules(String id, boolean forCaching) {
        checkAvailable(id);
        return ZoneOffset.UTC.getRules();
    }

    public static void checkAvailable(String id) {
        if (!getAvailableZoneIds().contains(id)) {
            throw new UnsupportedError("Cortado has no rules for the time zone " + id);
        }
    }
}
