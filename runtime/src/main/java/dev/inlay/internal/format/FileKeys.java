package dev.inlay.internal.format;

import dev.inlay.KeySource;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys of an encrypted file that is being read. Each is asked for once, and only when it is needed. */
final class FileKeys {
    private final EncryptionAlgorithm algorithm;
    private final @Nullable KeySource source;
    private final byte @Nullable [] givenPrefix;
    /** By their metadata: a key, or why there is none. */
    private final Map<ByteBuffer, Object> answers = new HashMap<>();

    FileKeys(EncryptionAlgorithm algorithm, ReaderConfig config) {
        this.algorithm = algorithm;
        source = config.keys();
        givenPrefix = config.aadPrefix();
    }

    ModuleCipher footer() {
        return cipher(null, 0, 0);
    }

    /** Returns the cipher of a chunk, or throws. Metadata of null stands for the footer's key. */
    ModuleCipher cipher(byte @Nullable [] keyMetadata, int group, int column) {
        byte[] key = key(Objects.requireNonNullElse(keyMetadata, algorithm.keyMetadata));
        return new ModuleCipher(key, prefix(), algorithm, group, column);
    }

    private byte[] prefix() {
        byte[] stored = algorithm.needsPrefix ? null : Objects.requireNonNullElse(algorithm.storedPrefix, new byte[0]);
        if (stored != null && givenPrefix != null && !Arrays.equals(stored, givenPrefix)) {
            throw new ParquetReadException(
                    "it was encrypted with another AAD prefix than the reader's, so it may be another file");
        }
        byte[] prefix = stored != null ? stored : givenPrefix;
        if (prefix == null) {
            throw new ParquetReadException(
                    "it is encrypted with an AAD prefix that it does not store; set ReaderConfig.aadPrefix");
        }
        return prefix;
    }

    private synchronized byte[] key(byte[] metadata) {
        Object answer = answers.computeIfAbsent(ByteBuffer.wrap(metadata), unknown -> ask(metadata));
        if (answer instanceof ParquetReadException refusal) {
            throw refusal;
        }
        return (byte[]) answer;
    }

    private Object ask(byte[] metadata) {
        if (source == null) {
            return new ParquetReadException("it is encrypted; give its keys by ReaderConfig.keys");
        }
        try {
            byte[] key = source.key(metadata.clone());
            if (key == null) {
                return new ParquetReadException("it is encrypted, and the KeySource has no key for it");
            }
            return ModuleCipher.isKey(key)
                    ? key.clone()
                    : new ParquetReadException("the KeySource gave " + key.length + " bytes; a key has 16, 24 or 32");
        } catch (RuntimeException failure) {
            return new ParquetReadException("it is encrypted, and the KeySource failed; see the cause", failure);
        }
    }
}
