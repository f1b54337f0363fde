package dev.inlay.table;

import dev.inlay.InputFile;
import dev.inlay.Validity;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.reader.ColumnReader;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FieldPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Collects the batches of a file into a table. */
final class TableReader {
    private static final int MAX_ROWS = Integer.MAX_VALUE - 64;

    private TableReader() {}

    static Table read(List<InputFile> files, List<String> names) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.openAll(files)) {
            return read(reader, names);
        }
    }

    static Table read(ParquetFileReader reader, List<String> names) throws IOException {
        long rows = checkRows(reader.getFileMetaData().numRows());
        List<Collector> collectors = new ArrayList<>();
        List<FieldPath> paths = new ArrayList<>();
        for (ColumnDefinition column :
                select(Field.root(reader.getFileSchema()), names).columns()) {
            collectors.add(new Collector(column, (int) rows));
            paths.add(FieldPath.of(List.of(column.name())));
        }
        try (ColumnReaders batches = reader.columnReaders(ColumnProjection.of(paths))) {
            for (long read = 0; batches.nextBatch(); ) {
                read = checkRows(read + batches.getRecordCount());
                for (int column = 0; column < collectors.size(); column++) {
                    collectors.get(column).add(batches.getColumnReader(column), batches.getRecordCount());
                }
            }
        }
        return new Table(collectors.stream().map(Collector::finish).toList());
    }

    private static long checkRows(long rows) {
        if (rows > MAX_ROWS) {
            throw new IllegalArgumentException(
                    "There are " + rows + " rows, which is more than a table holds; read them in batches");
        }
        return rows;
    }

    private static TableDefinition select(Field root, List<String> names) {
        List<Field> fields = names.isEmpty()
                ? root.children
                : names.stream()
                        .map(name -> root.findOne(FieldPath.of(List.of(name))))
                        .toList();
        return new TableDefinition(
                fields.stream().map(field -> new ColumnDefinition(field.node)).toList());
    }

    private static final class Collector {
        private final ColumnDefinition definition;
        private final ColumnType type;
        private final int declaredRows;
        private final BitSet present = new BitSet();
        private Object array;
        private int capacity;
        private int size;

        Collector(ColumnDefinition definition, int declaredRows) {
            this.definition = definition;
            this.type = definition.type();
            this.declaredRows = declaredRows;
            this.array = type.newArray(0);
        }

        void add(ColumnReader batch, int count) {
            // The footer's count only caps the growth: a damaged one must not claim memory before its rows are seen.
            if (size + count > capacity) {
                long most = size + count <= declaredRows ? declaredRows : Math.min(MAX_ROWS, 2L * size);
                resize(Math.max(size + count, (int) Math.min(most, 4L * (size + count))));
            }
            if (definition.needsConversion() || type == ColumnType.BINARY) {
                for (int slot = 0; slot < count; slot++) {
                    Object value = batch.getValue(slot);
                    if (value != null) {
                        Column.store(array, size + slot, value);
                        present.set(size + slot);
                    }
                }
            } else {
                System.arraycopy(values(batch), 0, array, size, count);
                Validity validity = batch.getValidity();
                for (int from = validity.nextNotNull(0, count); from < count; ) {
                    int to = validity.nextNull(from, count);
                    present.set(size + from, size + to);
                    from = validity.nextNotNull(to, count);
                }
            }
            size += count;
        }

        private Object values(ColumnReader batch) {
            return switch (type) {
                case BOOLEAN -> batch.getBooleans();
                case LONG -> batch.getLongs();
                case FLOAT -> batch.getFloats();
                case DOUBLE -> batch.getDoubles();
                case STRING -> batch.getStrings();
                default -> batch.getInts();
            };
        }

        private void resize(int length) {
            Object resized = type.newArray(length);
            System.arraycopy(array, 0, resized, 0, size);
            array = resized;
            capacity = length;
        }

        Column finish() {
            if (capacity > size) {
                resize(size);
            }
            Validity validity = present.cardinality() == size
                    ? Validity.NO_NULLS
                    : Validity.of(Arrays.copyOf(present.toLongArray(), (size + 63) >>> 6));
            // INT96 is not written, so such a column gets the definition that new instants would.
            ColumnDefinition writable = definition.field().type() == PhysicalType.INT96
                    ? ColumnDefinition.ofInstant(definition.name(), ImpliedDefinitions.timestampUnit((Object[]) array))
                    : definition;
            return new Column(writable, array, size, validity);
        }
    }
}
