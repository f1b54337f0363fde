package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.ModuleCipher.Part;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encrypts the metadata of one file while a {@link FileAssembler} lays it out. */
final class FileEncryptor {
    private static final int FILE_ID_BYTES = 8;

    private final EncryptionPlan plan;
    private final EncryptionAlgorithm algorithm = new EncryptionAlgorithm();

    FileEncryptor(EncryptionPlan plan) {
        this.plan = plan;
        boolean hasPrefix = plan.aadPrefix().length > 0;
        algorithm.pagesInCtr = plan.pagesInCtr();
        algorithm.storedPrefix = hasPrefix && plan.storesPrefix() ? plan.aadPrefix() : null;
        algorithm.needsPrefix = hasPrefix && !plan.storesPrefix();
        algorithm.fileId = ModuleCipher.random(FILE_ID_BYTES);
        algorithm.keyMetadata = plan.footer().metadata();
    }

    /** Throws if a module's place cannot be told in the two bytes that the format has for it. */
    static int ordinal(int ordinal, String what, String fix) {
        if (ordinal > Short.MAX_VALUE) {
            throw new IllegalStateException("An encrypted file has at most 32,768 " + what + "; " + fix);
        }
        return ordinal;
    }

    int magic() {
        return plan.plaintextFooter() ? FileAssembler.MAGIC : FileAssembler.ENCRYPTED_MAGIC;
    }

    /** Returns null for a column that stays plain. */
    @Nullable
    ModuleCipher cipher(int group, int column) {
        ordinal(group, "row groups", "make them larger");
        EncryptionPlan.NamedKey key = plan.columns().get(ordinal(column, "columns", "split the schema"));
        return key == null ? null : new ModuleCipher(key.secret(), plan.aadPrefix(), algorithm, group, column);
    }

    static byte[] bloomFilter(ModuleCipher cipher, byte[] filter) {
        if (filter.length == 0) {
            return filter;
        }
        ByteSource bits = new ByteSource(filter, 0, filter.length);
        BloomFilter.readHeader(new ThriftReader(bits));
        ByteSink out = new ByteSink();
        out.write(cipher.encrypt(Part.BLOOM_FILTER_HEADER, Arrays.copyOf(filter, bits.position())));
        cipher.encrypt(Part.BLOOM_FILTER_BITS, 0, bits, out);
        return out.toByteArray();
    }

    /** Fills in how a chunk is encrypted, and returns what the footer itself may say of it, which may be nothing. */
    byte[] describe(ColumnChunkStruct chunk, int column, ModuleCipher cipher, ColumnMetaData meta, List<String> path) {
        EncryptionPlan.NamedKey key = plan.columns().get(column);
        chunk.encrypted = true;
        chunk.path = path;
        chunk.keyMetadata = key == null || key.equals(plan.footer()) ? null : key.metadata();
        byte[] whole = meta.toBytes(path);
        if (chunk.keyMetadata == null && !plan.plaintextFooter()) {
            return whole;
        }
        chunk.encryptedMetaData = cipher.encrypt(Part.COLUMN_METADATA, whole);
        meta.statistics = null;
        meta.encodingStats.clear();
        return plan.plaintextFooter() ? meta.toBytes(path) : new byte[0];
    }

    /** Returns what a plaintext footer must state, or null for an encrypted one. */
    @Nullable
    EncryptionAlgorithm statedInFooter() {
        return plan.plaintextFooter() ? algorithm : null;
    }

    /** Writes a footer, signed or encrypted, and the file's last eight bytes. */
    void writeFooter(ByteSink footer, FileOutput file) throws IOException {
        ModuleCipher cipher = new ModuleCipher(plan.footer().secret(), plan.aadPrefix(), algorithm, 0, 0);
        ByteSink out = plan.plaintextFooter() ? footer : new ByteSink();
        if (plan.plaintextFooter()) {
            out.write(cipher.sign(footer.source()));
        } else {
            ThriftWriter before = new ThriftWriter(out);
            algorithm.write(before, 1);
            before.end();
            cipher.encrypt(Part.FOOTER, 0, footer.source(), out);
        }
        out.writeInt(out.size());
        out.writeInt(magic());
        file.write(out.array(), 0, out.size());
    }
}
