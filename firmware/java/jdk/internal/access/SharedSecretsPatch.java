package jdk.internal.access;

import cortado.runtime.Initialization;

final class SharedSecretsPatch {
    private static void ensureClassInitialized(Class<?> type) {
        Initialization.ensure(type);
    }
}
