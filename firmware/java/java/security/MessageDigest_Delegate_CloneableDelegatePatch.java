package java.security;

/** Gives access to a private constructor. */
final class MessageDigest_Delegate_CloneableDelegatePatch {
    MessageDigest_Delegate_CloneableDelegatePatch(
            MessageDigestSpi digest, String algorithm, Provider provider) {}
}
