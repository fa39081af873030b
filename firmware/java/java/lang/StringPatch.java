package java.lang;

import cortado.runtime.Strings;

final class StringPatch {
    public String intern() {
        return Strings.intern((String) (Object) this);
    }
}
