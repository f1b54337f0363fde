package dev.inlay;

import org.jspecify.annotations.Nullable;

/** Finds the keys of encrypted files. It is asked once for each key of each file that is opened, on any thread. */
@FunctionalInterface
public interface KeySource {
    /**
     * Returns the AES key that a file's writer described by this metadata, or null if there is none for this reader. The
     * metadata is empty if the writer gave none. A column without a key fails only a read that needs that column.
     */
    byte @Nullable [] key(byte[] keyMetadata);
}
