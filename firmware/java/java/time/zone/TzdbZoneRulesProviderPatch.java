package java.time.zone;

import cortado.runtime.Resources;
import java.io.DataInputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

abstract class TzdbZoneRulesProviderPatch extends ZoneRulesProvider {
    private final Map<String, Object> regionToRules = new ConcurrentHashMap<>();

    TzdbZoneRulesProviderPatch() throws Exception {
        load(Resources.openTimeZones());
    }

    private native void load(DataInputStream database) throws Exception;
}
