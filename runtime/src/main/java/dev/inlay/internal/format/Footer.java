package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.value.LegacyCalendar;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.FileMetaData;
import dev.inlay.metadata.RowGroup;
import dev.inlay.metadata.Statistics;
import dev.inlay.schema.FileSchema;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A parsed footer. The metadata of each column chunk stays in its bytes until it is asked for, so that a wide file is
 * quick to open and small in memory.
 */
public final class Footer {
    private final OddColumns odd = new OddColumns();
    private final byte[] bytes;
    private final @Nullable FooterSeal seal;
    private final @Nullable FileKeys keys;
    private final FileSchema schema;
    private final Field root;
    private final FileMetaData metaData;
    private final int[] columnOrders;
    private @Nullable WriterFaults writerFaults;

    /** Parses a footer. A schema that a program could not build is damage in one that a file holds. */
    public static Footer read(byte[] bytes, int from, int to, @Nullable FooterSeal seal, ReaderConfig config) {
        return read(bytes, from, to, seal, null, config);
    }

    /** Decrypts a footer and parses it. */
    public static Footer decrypt(ByteSource stored, ReaderConfig config) {
        FileKeys keys = new FileKeys(EncryptionAlgorithm.readBeforeFooter(new ThriftReader(stored)), config);
        ByteSource plain = keys.footer().decrypt(ModuleCipher.Part.FOOTER, 0, stored);
        return read(plain.array(), 0, plain.end(), null, keys, config);
    }

    private static Footer read(
            byte[] bytes, int from, int to, @Nullable FooterSeal seal, @Nullable FileKeys keys, ReaderConfig config) {
        try {
            return new Footer(bytes, from, to, seal, keys, config);
        } catch (IllegalArgumentException invalid) {
            throw new ParquetReadException("the schema is not valid: " + invalid.getMessage(), invalid);
        }
    }

    private Footer(
            byte[] bytes, int from, int to, @Nullable FooterSeal seal, @Nullable FileKeys given, ReaderConfig config) {
        this.bytes = bytes;
        this.seal = seal;
        FileMetaDataStruct file =
                new FileMetaDataStruct(new ThriftReader(new ByteSource(bytes, from, to)), config, odd);
        keys = given == null && file.algorithm != null ? new FileKeys(file.algorithm, config) : given;
        if (given == null && keys != null && config.keys() != null) {
            int signature = Math.max(from, to - ModuleCipher.SIGNATURE);
            keys.footer().verify(new ByteSource(bytes, from, signature), Arrays.copyOfRange(bytes, signature, to));
        }
        columnOrders = file.columnOrders;
        Map<String, @Nullable String> entries = Collections.unmodifiableMap(file.keyValueMetadata);
        FileSchema stated = file.units.isEmpty() ? file.schema : DurationKeys.annotate(file.schema, file.units);
        LegacyCalendar calendar = LegacyCalendar.of(entries, file.createdBy);
        Field fields = Field.root(stated, calendar);
        String arrow = entries.get(ArrowDurations.KEY);
        schema = arrow == null ? stated : ArrowDurations.annotate(stated, fields, arrow);
        root = schema.equals(stated) ? fields : Field.root(schema, calendar);
        List<RowGroup> groups = new ArrayList<>();
        for (RowGroupStruct group : file.rowGroups) {
            Chunks chunks = new Chunks(group.columnStarts, group.ordinal < 0 ? groups.size() : group.ordinal);
            groups.add(new GroupFacts(group.numRows, group.totalByteSize, chunks));
        }
        long total = countRows(groups);
        if (total != file.numRows && recount(groups, file.numRows)) {
            total = file.numRows;
        }
        metaData = new FileFacts(file.version, total, List.copyOf(groups), entries, file.createdBy);
    }

    /** Returns the refusal of something that is larger than a setting of {@link ReaderConfig} allows. */
    public static ParquetReadException overLimit(String fact, long limit, String setting) {
        return new ParquetReadException(
                fact + ", above the limit of " + limit + "; if the file is sound, raise ReaderConfig." + setting);
    }

    /** Throws if the file has a {@link FooterSeal}, and these bytes are not the part of a chunk that they are read as. */
    public void verify(int group, Field leaf, int part, byte[] actual, int from, int length) {
        if (seal != null) {
            seal.verify((long) group * root.leaves().size() + leaf.firstColumn, part, actual, from, length);
        }
    }

    /** Returns whether the file has a {@link FooterSeal} that is being checked. */
    public boolean isSealed() {
        return seal != null;
    }

    /** Returns why a column cannot be read, or null. The file's other columns can. */
    public @Nullable String refusal(Field leaf) {
        return odd.refusal(leaf);
    }

    public synchronized WriterFaults writerFaults() {
        if (writerFaults == null) {
            writerFaults = new WriterFaults(metaData.createdBy());
        }
        return writerFaults;
    }

    public FileSchema schema() {
        return schema;
    }

    public Field root() {
        return root;
    }

    public FileMetaData metaData() {
        return metaData;
    }

    /** Returns whether the footer says that a column's bounds are in the order that Inlay compares by. */
    public boolean hasKnownOrder(Field leaf) {
        int order = leaf.firstColumn < columnOrders.length ? columnOrders[leaf.firstColumn] : 0;
        return leaf.type().hasBounds()
                && odd.hasKnownAnnotation(leaf)
                && (order == FileMetaDataStruct.TYPE_ORDER
                        || (order == FileMetaDataStruct.IEEE_754_TOTAL_ORDER
                                && leaf.type().order.isFloat()));
    }

    /** Returns a new copy of a chunk's metadata, as the file states it. */
    public ColumnMetaData columnMetaData(int group, Field leaf) {
        return chunks(group).read(leaf, new ColumnChunkStruct());
    }

    /** Returns the cipher of an encrypted chunk, or throws if its key is missing or does not open its metadata. */
    public ModuleCipher cipher(int group, Field leaf) {
        ColumnChunkStruct chunk = new ColumnChunkStruct();
        chunks(group).readStated(leaf, chunk);
        ModuleCipher cipher = chunks(group).cipher(leaf, chunk);
        if (chunk.encryptedMetaData != null) {
            chunks(group).decrypt(leaf, chunk.encryptedMetaData, cipher);
        }
        return cipher;
    }

    /** Returns a chunk with other totals than the wrong ones that the file states. */
    public ColumnChunk withTotals(int group, Field leaf, long numValues, long totalCompressedSize) {
        ColumnChunkStruct chunk = new ColumnChunkStruct();
        ColumnMetaData meta = chunks(group).read(leaf, chunk);
        meta.numValues = numValues;
        meta.totalCompressedSize = totalCompressedSize;
        return facts(leaf, chunk, meta);
    }

    private Chunks chunks(int group) {
        return (Chunks) metaData.rowGroups().get(group).columns();
    }

    private ColumnChunk facts(Field leaf, ColumnChunkStruct chunk, ColumnMetaData meta) {
        Statistics usable = meta.statistics == null
                ? null
                : meta.statistics.usable(
                        leaf.type(), hasKnownOrder(leaf), odd.hasKnownAnnotation(leaf), meta.numValues);
        return new ChunkFacts(leaf, chunk, meta, usable);
    }

    private long countRows(List<RowGroup> groups) {
        long total = 0;
        for (RowGroup group : groups) {
            total += group.numRows();
            if (group.numRows() < 0 || total < 0) {
                throw new ParquetReadException("a row group claims " + group.numRows() + " rows");
            }
            if (group.columns().size() != root.leaves().size()) {
                throw new ParquetReadException(
                        "a row group has " + group.columns().size() + " columns, but the schema has "
                                + root.leaves().size());
            }
        }
        return total;
    }

    /**
     * Settles a dispute between the file's total and its row groups. The total is the stale one, as after an append by
     * fastparquet, unless a column with a value for each row bears it out. Then the groups get that column's counts.
     */
    private boolean recount(List<RowGroup> groups, long declared) {
        for (Field leaf : root.leaves()) {
            if (leaf.repetition == 0 && refusal(leaf) == null && declared > 0) {
                List<RowGroup> counted = new ArrayList<>();
                long left = declared;
                for (RowGroup group : groups) {
                    long rows = group.columns().get(leaf.firstColumn).numValues();
                    if (rows < 0 || rows > left) {
                        return false;
                    }
                    left -= rows;
                    counted.add(new GroupFacts(rows, group.totalByteSize(), group.columns()));
                }
                if (left == 0) {
                    Collections.copy(groups, counted);
                }
                return left == 0;
            }
        }
        return false;
    }

    private record FileFacts(
            int version,
            long numRows,
            List<RowGroup> rowGroups,
            Map<String, @Nullable String> keyValueMetadata,
            @Nullable String createdBy)
            implements FileMetaData {}

    private record GroupFacts(long numRows, long totalByteSize, List<ColumnChunk> columns) implements RowGroup {}

    private final class Chunks extends AbstractList<ColumnChunk> implements RandomAccess {
        private final int[] starts;
        private final int ordinal;

        Chunks(int[] starts, int ordinal) {
            this.starts = starts;
            this.ordinal = ordinal;
        }

        ColumnMetaData read(Field leaf, ColumnChunkStruct chunk) {
            ColumnMetaData stated = readStated(leaf, chunk);
            try {
                return chunk.encryptedMetaData == null
                        ? stated
                        : decrypt(leaf, chunk.encryptedMetaData, cipher(leaf, chunk));
            } catch (ParquetReadException thrownAgainWhenTheColumnIsRead) {
                return stated;
            }
        }

        ModuleCipher cipher(Field leaf, ColumnChunkStruct chunk) {
            if (keys == null) {
                throw new ParquetReadException("it is encrypted, but the footer does not say how");
            }
            return keys.cipher(chunk.keyMetadata, ordinal, leaf.firstColumn);
        }

        ColumnMetaData decrypt(Field leaf, byte[] module, ModuleCipher cipher) {
            ColumnMetaData meta = new ColumnMetaData(leaf.type().physical);
            ByteSource stored = new ByteSource(module, 0, module.length);
            meta.read(new ThriftReader(cipher.decrypt(ModuleCipher.Part.COLUMN_METADATA, 0, stored)));
            return meta;
        }

        ColumnMetaData readStated(Field leaf, ColumnChunkStruct chunk) {
            ColumnMetaData meta = new ColumnMetaData(leaf.type().physical);
            int column = leaf.firstColumn;
            chunk.read(new ThriftReader(new ByteSource(bytes, starts[column], starts[column + 1])), meta);
            return meta;
        }

        @Override
        public ColumnChunk get(int column) {
            Field leaf = root.leaves().get(column);
            ColumnChunkStruct chunk = new ColumnChunkStruct();
            return facts(leaf, chunk, read(leaf, chunk));
        }

        @Override
        public int size() {
            return starts.length - 1;
        }
    }
}
