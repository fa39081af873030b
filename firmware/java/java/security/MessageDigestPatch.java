package java.security;

import sun.security.provider.Digests;

final class MessageDigestPatch {
    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        MessageDigestSpi digest = Digests.named(algorithm);
        Object wrapped = new MessageDigest_Delegate_CloneableDelegatePatch(digest, algorithm, null);
        return (MessageDigest) wrapped;
    }

    private String getProviderName() {
        return "SUN";
    }
}
