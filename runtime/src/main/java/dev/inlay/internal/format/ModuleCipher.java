package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts and decrypts the modules of a footer or of one chunk, each bound to its place. Any thread may use it. */
public final class ModuleCipher {
    /** The kinds of module. Each one's ordinal is the format's number. */
    public enum Part {
        FOOTER,
        COLUMN_METADATA,
        DATA_PAGE,
        DICTIONARY_PAGE,
        DATA_PAGE_HEADER,
        DICTIONARY_PAGE_HEADER,
        COLUMN_INDEX,
        OFFSET_INDEX,
        BLOOM_FILTER_HEADER,
        BLOOM_FILTER_BITS
    }

    private static final int NONCE = 12;
    private static final int TAG = 16;
    static final int SIGNATURE = NONCE + TAG;
    private static final SecureRandom NONCES = new SecureRandom();

    private final SecretKeySpec key;
    private final byte[] fileAad;
    private final boolean pagesInCtr;
    private final int group;
    private final int column;

    ModuleCipher(byte[] key, byte[] prefix, EncryptionAlgorithm algorithm, int group, int column) {
        this.key = new SecretKeySpec(key, "AES");
        this.group = group;
        this.column = column;
        pagesInCtr = algorithm.pagesInCtr;
        fileAad = Arrays.copyOf(prefix, prefix.length + algorithm.fileId.length);
        System.arraycopy(algorithm.fileId, 0, fileAad, prefix.length, algorithm.fileId.length);
    }

    public static boolean isKey(byte[] key) {
        return key.length == 16 || key.length == 24 || key.length == 32;
    }

    static byte[] random(int length) {
        byte[] bytes = new byte[length];
        NONCES.nextBytes(bytes);
        return bytes;
    }

    private boolean isCtr(Part module) {
        return pagesInCtr && (module == Part.DATA_PAGE || module == Part.DICTIONARY_PAGE);
    }

    @SuppressWarnings("EnumOrdinal") // The order is the format's.
    private Cipher start(int mode, Part module, int page, byte[] nonce) throws GeneralSecurityException {
        if (isCtr(module)) {
            byte[] counter = Arrays.copyOf(nonce, 16);
            counter[15] = 1;
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(mode, key, new IvParameterSpec(counter));
            return cipher;
        }
        ByteSink aad = new ByteSink();
        aad.write(fileAad);
        aad.writeByte(module.ordinal());
        if (module != Part.FOOTER) {
            aad.writeLittleEndian(group, 2);
            aad.writeLittleEndian(column, 2);
        }
        if (module == Part.DATA_PAGE || module == Part.DATA_PAGE_HEADER) {
            aad.writeLittleEndian(page, 2);
        }
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(8 * TAG, nonce));
        cipher.updateAAD(aad.array(), 0, aad.size());
        return cipher;
    }

    private static void run(Cipher cipher, ByteSource in, ByteSink out) throws GeneralSecurityException {
        byte[] target = out.reserve((long) in.remaining() + TAG);
        out.resize(out.size() + cipher.doFinal(in.array(), in.position(), in.remaining(), target, out.size()));
    }

    /** Appends a module: its length, a nonce, and the encrypted bytes. */
    void encrypt(Part module, int page, ByteSource plain, ByteSink out) {
        byte[] nonce = random(NONCE);
        out.writeInt(NONCE + plain.remaining() + (isCtr(module) ? 0 : TAG));
        out.write(nonce);
        try {
            run(start(Cipher.ENCRYPT_MODE, module, page, nonce), plain, out);
        } catch (GeneralSecurityException unavailable) {
            throw withoutAes(unavailable);
        }
    }

    /** Returns a module that belongs to no page, or nothing for nothing. */
    byte[] encrypt(Part module, byte[] plain) {
        if (plain.length == 0) {
            return Bytes.EMPTY;
        }
        ByteSink out = new ByteSink();
        encrypt(module, 0, new ByteSource(plain, 0, plain.length), out);
        return out.toByteArray();
    }

    /** Takes one module, and appends its plain bytes. */
    public void decrypt(Part module, int page, ByteSource in, ByteSink out) {
        ByteSource stored = in.slice(Integer.toUnsignedLong(in.readInt()));
        if (stored.remaining() < NONCE + (isCtr(module) ? 0 : TAG)) {
            throw new Refusal("an encrypted part is too short, so the file has been changed");
        }
        int from = stored.take(NONCE);
        try {
            byte[] nonce = Arrays.copyOfRange(stored.array(), from, from + NONCE);
            run(start(Cipher.DECRYPT_MODE, module, page, nonce), stored, out);
        } catch (AEADBadTagException changed) {
            throw mismatch("it cannot be decrypted");
        } catch (GeneralSecurityException unavailable) {
            throw withoutAes(unavailable);
        }
    }

    public ByteSource decrypt(Part module, int page, ByteSource in) {
        ByteSink plain = new ByteSink();
        decrypt(module, page, in, plain);
        return plain.source();
    }

    /** Returns the signature of a plaintext footer. */
    byte[] sign(ByteSource footer) {
        return signature(footer, random(NONCE));
    }

    void verify(ByteSource footer, byte[] signature) {
        if (!MessageDigest.isEqual(signature, signature(footer, Arrays.copyOf(signature, NONCE)))) {
            throw mismatch("its signature does not match");
        }
    }

    private byte[] signature(ByteSource footer, byte[] nonce) {
        ByteSink encrypted = new ByteSink();
        try {
            run(start(Cipher.ENCRYPT_MODE, Part.FOOTER, 0, nonce), footer, encrypted);
        } catch (GeneralSecurityException unavailable) {
            throw withoutAes(unavailable);
        }
        byte[] signature = Arrays.copyOf(nonce, SIGNATURE);
        System.arraycopy(encrypted.array(), encrypted.size() - TAG, signature, NONCE, TAG);
        return signature;
    }

    private static Refusal mismatch(String fact) {
        return new Refusal(fact + ": the key or the AAD prefix is wrong, or bytes have been changed or moved");
    }

    private static IllegalStateException withoutAes(GeneralSecurityException cause) {
        return new IllegalStateException("This JVM cannot run AES", cause);
    }

    /** A module that is not what its writer wrote. Unlike a faulty index, it is never passed over. */
    public static final class Refusal extends ParquetReadException {
        private static final long serialVersionUID = 1L;

        Refusal(String message) {
            super(message);
        }
    }
}
