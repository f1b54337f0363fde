package dev.inlay.internal.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the files of one writer are encrypted.
 *
 * @param columns for each column that is written its key, which may be the footer's, or null to leave it plain
 */
@SuppressWarnings("ArrayRecordComponent") // Arrays neither print their bytes nor need to be compared here.
public record EncryptionPlan(
        NamedKey footer,
        List<@Nullable NamedKey> columns,
        boolean plaintextFooter,
        boolean pagesInCtr,
        byte[] aadPrefix,
        boolean storesPrefix) {
    /** An AES key, and what a file says about it. */
    public record NamedKey(byte[] secret, byte[] metadata) {}
}
