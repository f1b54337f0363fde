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
import dev.inlay.schema.FileSchema;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A parsed footer. The metadata of each column chunk stays in its bytes until it is asked for, so that a wide file is
 * quick to open and small in memory.
 */
public final class Footer {
    private static final int TYPE_ORDER = 1;
    private static final int IEEE_754_TOTAL_ORDER = 2;

    private final byte[] bytes;
    private final @Nullable FooterSeal seal;
    private final FileSchema schema;
    private final Field root;
    private final FileMetaData metaData;
    private int[] columnOrders = {};

    /** Parses a footer. A schema that a program could not build is damage in one that a file holds. */
    public static Footer read(byte[] bytes, int from, int to, @Nullable FooterSeal seal, ReaderConfig config) {
        try {
            return new Footer(bytes, from, to, seal, config);
        } catch (IllegalArgumentException invalid) {
            throw new ParquetReadException("the schema is not valid: " + invalid.getMessage(), invalid);
        }
    }

    private Footer(byte[] bytes, int from, int to, @Nullable FooterSeal seal, ReaderConfig config) {
        this.bytes = bytes;
        this.seal = seal;
        ThriftReader in = new ThriftReader(new ByteSource(bytes, from, to));
        int version = 0;
        FileSchema parsed = null;
        long rows = -1;
        List<RowGroup> groups = null;
        Map<String, @Nullable String> entries = new LinkedHashMap<>();
        Map<String, @Nullable String> units = new LinkedHashMap<>();
        String createdBy = null;
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> version = in.readInt();
                case 2 -> parsed = SchemaFormat.read(in, config);
                case 3 -> rows = in.readLong();
                case 4 -> groups = readRowGroups(in);
                case 5 -> readEntries(in, entries, units);
                case 6 -> createdBy = in.readString();
                case 7 -> readColumnOrders(in);
                default -> in.skip();
            }
        }
        if (parsed == null || groups == null || rows < 0) {
            throw new ParquetReadException("the schema, the row count or the list of row groups is missing");
        }
        FileSchema stated = units.isEmpty() ? parsed : DurationKeys.annotate(parsed, units);
        LegacyCalendar calendar = LegacyCalendar.of(entries, createdBy);
        Field fields = Field.root(stated, calendar);
        String arrow = entries.get(ArrowDurations.KEY);
        schema = arrow == null ? stated : ArrowDurations.annotate(stated, fields, arrow);
        root = schema.equals(stated) ? fields : Field.root(schema, calendar);
        metaData = new FileMetaData(
                version,
                checkedRows(rows, groups),
                List.copyOf(groups),
                Collections.unmodifiableMap(entries),
                createdBy);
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
                && (order == TYPE_ORDER
                        || (order == IEEE_754_TOTAL_ORDER && leaf.type().order.isFloat()));
    }

    private long checkedRows(long declared, List<RowGroup> groups) {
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
        // Some early writers left the total at 0.
        if (declared != total && declared != 0) {
            throw new ParquetReadException("the row groups hold " + total + " rows, but the file claims " + declared);
        }
        return total;
    }

    private List<RowGroup> readRowGroups(ThriftReader in) {
        List<RowGroup> groups = new ArrayList<>();
        for (int left = in.beginList(); left > 0; left--) {
            List<ColumnChunk> chunks = List.of();
            long size = 0;
            long rows = -1;
            for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
                switch (field) {
                    case 1 -> chunks = new Chunks(in);
                    case 2 -> size = in.readLong();
                    case 3 -> rows = in.readLong();
                    default -> in.skip();
                }
            }
            if (rows < 0) {
                throw new ParquetReadException("a row group has no valid row count");
            }
            groups.add(new RowGroup(rows, size, chunks));
        }
        return groups;
    }

    /** The units of durations are part of the schema, and so are kept from the entries that a caller sees. */
    private static void readEntries(
            ThriftReader in, Map<String, @Nullable String> entries, Map<String, @Nullable String> units) {
        for (int left = in.beginList(); left > 0; left--) {
            String key = "";
            String value = null;
            for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
                switch (field) {
                    case 1 -> key = in.readString();
                    case 2 -> value = in.readString();
                    default -> in.skip();
                }
            }
            (key.startsWith(DurationKeys.PREFIX) ? units : entries).put(key, value);
        }
    }

    private void readColumnOrders(ThriftReader in) {
        columnOrders = new int[in.beginList()];
        for (int i = 0; i < columnOrders.length; i++) {
            columnOrders[i] = in.readUnion();
        }
    }

    private final class Chunks extends AbstractList<ColumnChunk> implements RandomAccess {
        private final int[] starts;

        Chunks(ThriftReader in) {
            starts = new int[in.beginList() + 1];
            for (int i = 0; i < starts.length - 1; i++) {
                starts[i] = in.position();
                in.skip();
            }
            starts[starts.length - 1] = in.position();
        }

        @Override
        public ColumnChunk get(int column) {
            Field leaf = root.leaves().get(column);
            ThriftReader in = new ThriftReader(new ByteSource(bytes, starts[column], starts[column + 1]));
            return new ChunkFormat(leaf, hasKnownOrder(leaf)).read(in);
        }

        @Override
        public int size() {
            return starts.length - 1;
        }
    }
}
