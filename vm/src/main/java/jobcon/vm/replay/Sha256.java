package jobcon.vm.replay;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** SHA-256, which names a game's files. */
public final class Sha256 {
    private Sha256() {}

    public static byte[] of(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java has SHA-256", impossible);
        }
    }
}
