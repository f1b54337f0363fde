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

    private static final String FILE = "iRiRRsR";
    private static final String ROW_GROUP = "Rii";
    private static final String ENTRY = "ss";

    private final OddColumns odd = new OddColumns();
    private final byte[] bytes;
    private final @Nullable FooterSeal seal;
    private final FileSchema schema;
    private final Field root;
    private final FileMetaData metaData;
    private @Nullable WriterFaults writerFaults;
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
        for (int field = in.firstField(FILE); field != ThriftReader.STOP; field = in.nextField(field, FILE)) {
            switch (field) {
                case 1 -> version = in.readIntOr(0);
                case 2 -> parsed = SchemaFormat.read(in, config, odd);
                case 3 -> rows = in.readLong();
                case 4 -> groups = readRowGroups(in);
                case 5 -> readEntries(in, entries, units);
                case 6 -> createdBy = in.readString();
                case 7 -> readColumnOrders(in);
                default -> in.skip();
            }
        }
        if (parsed == null || groups == null) {
            throw new ParquetReadException("the schema or the list of row groups is missing");
        }
        FileSchema stated = units.isEmpty() ? parsed : DurationKeys.annotate(parsed, units);
        LegacyCalendar calendar = LegacyCalendar.of(entries, createdBy);
        Field fields = Field.root(stated, calendar);
        String arrow = entries.get(ArrowDurations.KEY);
        schema = arrow == null ? stated : ArrowDurations.annotate(stated, fields, arrow);
        root = schema.equals(stated) ? fields : Field.root(schema, calendar);
        long total = countRows(groups);
        if (total != rows && recount(groups, rows)) {
            total = rows;
        }
        metaData =
                new FileMetaData(version, total, List.copyOf(groups), Collections.unmodifiableMap(entries), createdBy);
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
                && (order == TYPE_ORDER
                        || (order == IEEE_754_TOTAL_ORDER && leaf.type().order.isFloat()));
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
                    counted.add(new RowGroup(rows, group.totalByteSize(), group.columns()));
                }
                if (left == 0) {
                    Collections.copy(groups, counted);
                }
                return left == 0;
            }
        }
        return false;
    }

    private List<RowGroup> readRowGroups(ThriftReader in) {
        List<RowGroup> groups = new ArrayList<>();
        for (int left = in.beginList(); left > 0; left--) {
            List<ColumnChunk> chunks = List.of();
            long size = 0;
            long rows = -1;
            for (int field = in.firstField(ROW_GROUP);
                    field != ThriftReader.STOP;
                    field = in.nextField(field, ROW_GROUP)) {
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
            // A row group with neither rows nor chunks holds nothing.
            if (rows > 0 || !chunks.isEmpty()) {
                groups.add(new RowGroup(rows, size, chunks));
            }
        }
        return groups;
    }

    /** The units of durations are part of the schema, and so are kept from the entries that a caller sees. */
    private static void readEntries(
            ThriftReader in, Map<String, @Nullable String> entries, Map<String, @Nullable String> units) {
        for (int left = in.beginList(); left > 0; left--) {
            String key = "";
            String value = null;
            for (int field = in.firstField(ENTRY); field != ThriftReader.STOP; field = in.nextField(field, ENTRY)) {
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
            return new ChunkFormat(leaf, hasKnownOrder(leaf), odd.hasKnownAnnotation(leaf)).read(in);
        }

        @Override
        public int size() {
            return starts.length - 1;
        }
    }
}
