package java.lang;

import java.util.HashMap;
import java.util.Map;

/** A package's name, without what a manifest says of it. */
public class Package {
    private static final Map<String, Package> BY_NAME = new HashMap<>();

    private final String name;

    private Package(String name) {
        this.name = name;
    }

    static synchronized Package named(String name) {
        return BY_NAME.computeIfAbsent(name, Package::new);
    }

    public String getName() {
        return name;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return "package " + name;
    }
}
