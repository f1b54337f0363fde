package dev.inlay.internal.disk;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Hides spilled bytes under a key that never leaves memory. Each position may be written only once under it. */
final class SpillCipher {
    private static final int BLOCK = 16;
    private static final SecureRandom KEYS = new SecureRandom();

    private final SecretKeySpec key;

    SpillCipher() {
        byte[] secret = new byte[32];
        KEYS.nextBytes(secret);
        key = new SecretKeySpec(secret, "AES");
    }

    /** Encrypts or decrypts the start of an array, which belongs at a position of the file. */
    void apply(long position, byte[] bytes, int length, byte[] target) {
        byte[] counter = new byte[BLOCK];
        ByteBuffer.wrap(counter).putLong(Long.BYTES, position / BLOCK);
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(counter));
            cipher.update(counter, 0, (int) (position % BLOCK));
            cipher.doFinal(bytes, 0, length, target);
        } catch (GeneralSecurityException unavailable) {
            throw new IllegalStateException("This JVM cannot run AES", unavailable);
        }
    }
}
