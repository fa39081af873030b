package sun.security.action;

import java.util.Properties;

final class GetPropertyActionPatch {
    /** The library's own switches keep their defaults. */
    public static Properties privilegedGetProperties() {
        return new Properties();
    }
}
