package java.time.zone;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Has the JDK's own database, and looks for no services. */
final class ZoneRulesProviderPatch {
    static CopyOnWriteArrayList<ZoneRulesProvider> PROVIDERS = new CopyOnWriteArrayList<>();
    static ConcurrentMap<String, ZoneRulesProvider> ZONES = new ConcurrentHashMap<>(512);

    static {
        ZoneRulesProvider.registerProvider(new TzdbZoneRulesProvider());
    }
}
