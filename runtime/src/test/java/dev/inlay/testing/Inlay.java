package dev.inlay.testing;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Validity;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.reader.ColumnReader;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.ReaderBuilder;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ColumnBatch;
import dev.inlay.writer.ColumnWriter;
import dev.inlay.writer.ListBuilder;
import dev.inlay.writer.MapBuilder;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Inlay's row and column APIs, in terms of {@link Plain} rows. */
public final class Inlay {
    private static final List<CompressionCodec> CODECS = List.of(
            CompressionCodec.UNCOMPRESSED,
            CompressionCodec.SNAPPY,
            CompressionCodec.ZSTD,
            CompressionCodec.GZIP,
            CompressionCodec.LZ4_RAW);

    private Inlay() {}

    /** Returns settings that cut small files into many pages and row groups, in any encoding. */
    public static WriterConfig.Builder randomConfig(Random random, FileSchema schema) {
        WriterConfig.Builder config = WriterConfig.builder()
                .codec(CODECS.get(random.nextInt(CODECS.size())))
                .pageTargetRows(1 + random.nextInt(random.nextBoolean() ? 70 : 3000))
                .rowGroupTargetRows(50 + random.nextInt(2000))
                .dictionaryLimitBytes(1 << (5 + random.nextInt(12)))
                .dataPageV2(random.nextInt(3) == 0)
                .threads(1 + random.nextInt(3));
        for (Field leaf : Field.root(schema).leaves()) {
            Encoding encoding = Encoding.values()[random.nextInt(Encoding.values().length)];
            if (encoding.supports(leaf.type().physical) && random.nextBoolean()) {
                config.encoding(FieldPath.of(leaf.storedPath), encoding);
            }
            if (random.nextInt(3) == 0) {
                config.bloomFilter(FieldPath.of(leaf.storedPath));
            }
        }
        return config;
    }

    public static byte[] bytes(FileSchema schema, List<Map<String, Object>> rows, WriterConfig config)
            throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(OutputFile.of(out), schema, rows, config);
        return out.toByteArray();
    }

    public static Path write(Path file, String schema, List<Map<String, Object>> rows, WriterConfig config)
            throws IOException {
        write(OutputFile.of(file), FileSchema.parse(schema), rows, config);
        return file;
    }

    public static void write(OutputFile file, FileSchema schema, List<Map<String, Object>> rows, WriterConfig config)
            throws IOException {
        Field root = Field.root(schema);
        try (ParquetFileWriter writer = ParquetFileWriter.create(file, schema, config)) {
            RowWriter out = writer.rowWriter();
            for (Map<String, Object> row : rows) {
                out.writeRow(builder -> fill(builder, root, row));
            }
            writer.commit();
        }
    }

    public static void fill(StructBuilder builder, Field struct, Object row) {
        for (Field field : struct.children) {
            Object value = ((Map<?, ?>) row).get(field.name);
            if (value instanceof Map) {
                builder.setStruct(field.position, inner -> fill(inner, field, value));
            } else if (value instanceof List<?> items && field.form == Field.Form.MAP) {
                builder.setMap(field.position, map -> fill(map, field, items));
            } else if (value instanceof List<?> items) {
                builder.setList(field.position, list -> fill(list, field.element(), items));
            } else {
                builder.setValue(field.position, value instanceof Hex hex ? hex.bytes() : value);
            }
        }
    }

    private static void fill(MapBuilder map, Field field, List<?> entries) {
        entries.forEach(entry -> map.addEntry(pair -> fill(pair, field.element(), entry)));
    }

    private static void fill(ListBuilder list, Field element, List<?> items) {
        for (Object item : items) {
            if (item instanceof Map) {
                list.addStruct(inner -> fill(inner, element, item));
            } else if (item instanceof List<?> inner && element.form == Field.Form.MAP) {
                list.addMap(map -> fill(map, element, inner));
            } else if (item instanceof List<?> inner) {
                list.addList(nested -> fill(nested, element.element(), inner));
            } else {
                list.addValue(item instanceof Hex hex ? hex.bytes() : item);
            }
        }
    }

    public static List<Map<String, Object>> read(Path file) throws IOException {
        return read(InputFile.of(file));
    }

    public static List<Map<String, Object>> read(byte[] file) throws IOException {
        return read(InputFile.of(ByteBuffer.wrap(file)));
    }

    public static List<Map<String, Object>> read(InputFile file) throws IOException {
        return read(List.of(file), builder -> {});
    }

    public static List<Map<String, Object>> read(List<InputFile> files, Consumer<ReaderBuilder<?>> options)
            throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.openAll(files)) {
            ReaderBuilder<RowReader> builder = reader.buildRowReader();
            options.accept(builder);
            return drain(builder.build());
        }
    }

    public static List<Map<String, Object>> drain(RowReader rows) {
        List<Map<String, Object>> all = new ArrayList<>();
        while (rows.hasNext()) {
            rows.next();
            all.add(Plain.row(rows));
        }
        return all;
    }

    /** Reads every column in batches, and puts the rows together from their layers. */
    public static List<Map<String, Object>> readColumns(InputFile file, Consumer<ReaderBuilder<?>> options)
            throws IOException {
        List<Map<String, Object>> rows = new ArrayList<>();
        try (ParquetFileReader reader = ParquetFileReader.open(file)) {
            Field root = Field.root(reader.getFileSchema());
            ReaderBuilder<ColumnReaders> builder = reader.buildColumnReaders(ColumnProjection.all());
            options.accept(builder);
            ColumnReaders columns = builder.build();
            while (columns.nextBatch()) {
                for (int row = 0; row < columns.getRecordCount(); row++) {
                    rows.add(struct(columns, root, 0, row));
                }
            }
        }
        return rows;
    }

    private static Map<String, Object> struct(ColumnReaders columns, Field struct, int layer, int slot) {
        Map<String, Object> fields = new LinkedHashMap<>();
        struct.children.forEach(child -> fields.put(child.name, value(columns, child, layer, slot)));
        return fields;
    }

    private static Object value(ColumnReaders columns, Field field, int layer, int slot) {
        ColumnReader column = columns.getColumnReader(field.firstColumn);
        if (field.isLeaf()) {
            return Plain.of(column.getValue(slot));
        } else if (field.nullable && column.getLayerValidity(layer).isNull(slot)) {
            return null;
        } else if (!field.isRepeating()) {
            return struct(columns, field, field.nullable ? layer + 1 : layer, slot);
        }
        int[] offsets = column.getLayerOffsets(layer);
        return IntStream.range(offsets[slot], offsets[slot + 1])
                .mapToObj(at -> value(columns, field.element(), layer + 1, at))
                .toList();
    }

    /** Copies a file batch by batch, handing the reader's arrays to the column writer. */
    public static void copyColumns(InputFile from, OutputFile to, int batchSize) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(from);
                ParquetFileWriter writer = ParquetFileWriter.create(to, reader.getFileSchema())) {
            Field root = Field.root(reader.getFileSchema());
            ColumnReaders columns = reader.buildColumnReaders(ColumnProjection.all())
                    .batchSize(batchSize)
                    .build();
            ColumnWriter out = writer.columnWriter();
            while (columns.nextBatch()) {
                out.writeBatch(
                        columns.getRecordCount(),
                        batch -> root.children.forEach(child -> give(batch, columns, child, 0)));
            }
        }
    }

    private static void give(ColumnBatch batch, ColumnReaders columns, Field field, int layer) {
        ColumnReader column = columns.getColumnReader(field.firstColumn);
        String path = field.path();
        if (field.isRepeating()) {
            batch.list(path, column.getLayerOffsets(layer), column.getLayerValidity(layer));
        } else if (field.isLeaf()) {
            giveValues(batch, column, field.type(), path);
        } else if (field.nullable) {
            batch.struct(path, column.getLayerValidity(layer));
        }
        field.children.forEach(
                child -> give(batch, columns, child, field.nullable || field.isRepeating() ? layer + 1 : layer));
    }

    private static void giveValues(ColumnBatch batch, ColumnReader column, ValueType type, String path) {
        Validity validity = column.getValidity();
        switch (type.physical) {
            case BOOLEAN -> batch.booleans(path, column.getBooleans(), validity);
            case INT32 -> batch.ints(path, column.getInts(), validity);
            case INT64 -> batch.longs(path, column.getLongs(), validity);
            case FLOAT -> batch.floats(path, column.getFloats(), validity);
            case DOUBLE -> batch.doubles(path, column.getDoubles(), validity);
            default -> {
                if (type.kind == Kind.STRING) {
                    batch.strings(path, column.getStrings());
                    return;
                }

                byte[][] values = new byte[column.getValueCount()][];
                Arrays.setAll(
                        values,
                        i -> validity.isNull(i)
                                ? null
                                : Arrays.copyOfRange(
                                        column.getBinaryValues(),
                                        column.getBinaryStarts()[i],
                                        column.getBinaryEnds()[i]));
                batch.binaries(path, values);
            }
        }
    }

    public static void verifyMetadata(InputFile file) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(file)) {
            reader.verifyMetadata();
        }
    }
}
