package java.net;

/** The only URLs are those of resources. They can be told apart and printed, but not opened. */
public final class URLPatch {
    private final String resource;

    public URLPatch(String name, int copy) {
        resource = "resource:" + name + "#" + copy;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URLPatch url && url.resource.equals(resource);
    }

    @Override
    public int hashCode() {
        return resource.hashCode();
    }

    @Override
    public String toString() {
        return resource;
    }
}
