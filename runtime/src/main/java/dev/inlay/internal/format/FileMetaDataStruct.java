package dev.inlay.internal.format;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import dev.inlay.schema.FileSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The format's FileMetaData. It is written in parts, between which come the row groups and the seal's marks. */
final class FileMetaDataStruct {
    // The members of ColumnOrder.
    static final int TYPE_ORDER = 1;
    static final int IEEE_754_TOTAL_ORDER = 2;

    private static final String TYPES = "iRiRRsRrs";
    private static final String KEY_VALUE = "ss";

    final FileSchema schema;
    int version = 1;
    long numRows = -1;
    final List<RowGroupStruct> rowGroups = new ArrayList<>();
    final Map<String, @Nullable String> keyValueMetadata = new LinkedHashMap<>();
    /** The entries that give the units of durations. They are part of the schema, and no caller sees them. */
    final Map<String, @Nullable String> units = new LinkedHashMap<>();

    @Nullable
    String createdBy;

    int[] columnOrders = {};
    /** Set if this is the plaintext footer of an encrypted file. */
    @Nullable
    EncryptionAlgorithm algorithm;

    FileMetaDataStruct(FileSchema schema) {
        this.schema = schema;
    }

    FileMetaDataStruct(ThriftReader in, ReaderConfig config, OddColumns odd) {
        FileSchema parsed = null;
        boolean hasRowGroups = false;
        version = 0;
        for (int field = in.firstField(TYPES); field != ThriftReader.STOP; field = in.nextField(field, TYPES)) {
            switch (field) {
                case 1 -> version = in.readIntOr(0);
                case 2 -> parsed = SchemaFormat.read(in, config, odd);
                case 3 -> numRows = in.readLong();
                case 4 -> {
                    hasRowGroups = true;
                    rowGroups.clear();
                    for (int left = in.beginList(); left > 0; left--) {
                        readRowGroup(in);
                    }
                }
                case 5 -> {
                    for (int left = in.beginList(); left > 0; left--) {
                        readKeyValue(in);
                    }
                }
                case 6 -> createdBy = in.readString();
                case 7 -> {
                    columnOrders = new int[in.beginList()];
                    for (int i = 0; i < columnOrders.length; i++) {
                        columnOrders[i] = in.readUnion();
                    }
                }
                case 8 -> algorithm = EncryptionAlgorithm.read(in);
                case 9 -> {
                    byte[] keyMetadata = in.readBinary();
                    if (algorithm != null) {
                        algorithm.keyMetadata = keyMetadata;
                    }
                }
                default -> in.skip();
            }
        }
        if (parsed == null || !hasRowGroups) {
            throw new ParquetReadException("the schema or the list of row groups is missing");
        }
        schema = parsed;
    }

    private void readRowGroup(ThriftReader in) {
        RowGroupStruct group = new RowGroupStruct().read(in);
        if (group.numRows < 0) {
            throw new ParquetReadException("a row group has no valid row count");
        }
        // A row group with neither rows nor chunks holds nothing.
        if (group.numRows > 0 || group.columnStarts.length > 1) {
            rowGroups.add(group);
        }
    }

    /** Writes all that comes before the row groups, which must follow. */
    void writeStart(ThriftWriter out, boolean annotateFiles) {
        SchemaFormat.write(schema, annotateFiles, out.i32(1, version));
        out.i64(3, numRows).list(4, WireType.STRUCT, rowGroups.size());
    }

    void writeUnits(ThriftWriter out) {
        if (units.size() + keyValueMetadata.size() > 0) {
            writeKeyValues(units, out.list(5, WireType.STRUCT, units.size() + keyValueMetadata.size()));
        }
    }

    /** Writes what {@link FooterSeal} calls the notes. */
    void writeNotes(ThriftWriter out) {
        writeKeyValues(keyValueMetadata, out);
        out.string(6, Objects.requireNonNull(createdBy));
    }

    void writeEnd(ThriftWriter out) {
        out.list(7, WireType.STRUCT, columnOrders.length);
        for (int order : columnOrders) {
            out.structElement().struct(order).end().end();
        }
        if (algorithm != null) {
            algorithm.write(out, 8);
        }
        out.end();
    }

    private void readKeyValue(ThriftReader in) {
        String key = "";
        String value = null;
        for (int field = in.firstField(KEY_VALUE); field != ThriftReader.STOP; field = in.nextField(field, KEY_VALUE)) {
            switch (field) {
                case 1 -> key = in.readString();
                case 2 -> value = in.readString();
                default -> in.skip();
            }
        }
        (key.startsWith(DurationKeys.PREFIX) ? units : keyValueMetadata).put(key, value);
    }

    private static void writeKeyValues(Map<String, @Nullable String> entries, ThriftWriter out) {
        for (Map.Entry<String, @Nullable String> entry : entries.entrySet()) {
            out.structElement().string(1, entry.getKey());
            String value = entry.getValue();
            if (value != null) {
                out.string(2, value);
            }
            out.end();
        }
    }
}
