package dev.inlay.benchmarks.contender;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.HardwoodContext;
import dev.hardwood.InputFile;
import dev.hardwood.OutputFile;
import dev.hardwood.Validity;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.FilterPredicate;
import dev.hardwood.reader.LayerKind;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.row.StructAccessor;
import dev.hardwood.schema.ColumnProjection;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.writer.ColumnBatch;
import dev.hardwood.writer.ColumnWriter;
import dev.hardwood.writer.ParquetFileWriter;
import dev.hardwood.writer.RowWriter;
import dev.hardwood.writer.StructBuilder;
import dev.hardwood.writer.WriterConfig;
import dev.inlay.benchmarks.shape.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Hardwood's row and column APIs. All the reads of a case share one context, and so one pool of threads. */
final class HardwoodJobs {
    private static final byte[] NO_BYTES = {};

    private final Case job;
    private final RowCode<StructBuilder, StructAccessor> code;
    private final HardwoodContext context;

    HardwoodJobs(Case job) {
        this.job = job;
        code = Jobs.generated(job.shape().root(), "Hardwood");
        context = job.threads() == Case.ALL_CORES ? HardwoodContext.create() : HardwoodContext.create(job.threads());
    }

    Jobs.Write write(Input input, Path sample) throws IOException {
        FileSchema schema;
        try (ParquetFileReader reader = open(sample)) {
            schema = reader.getFileSchema();
        }
        WriterConfig config = WriterConfig.builder()
                .codec(CompressionCodec.valueOf(job.codec()))
                .build();
        List<Batch> batches =
                job.api() == Api.WRITE_COLUMNS ? input.as(records -> Batch.of(job.shape(), records)) : null;
        return file -> {
            try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(file), schema, config)) {
                if (batches == null) {
                    writeRows(writer.rowWriter(), input.records());
                } else {
                    writeColumns(writer.columnWriter(), batches);
                }
            }
        };
    }

    private void writeRows(RowWriter rows, List<Record> records) throws IOException {
        for (Record record : records) {
            rows.writeRow(row -> code.fill(row, record));
        }
    }

    private static void writeColumns(ColumnWriter columns, List<Batch> batches) throws IOException {
        for (Batch batch : batches) {
            columns.writeBatch(out -> {
                batch.groups().forEach(group -> set(out, group.path(), group.kind(), group.layer()));
                batch.leaves().forEach(leaf -> set(out, leaf.vector()));
            });
        }
    }

    private static ColumnBatch set(ColumnBatch out, String path, Kind kind, Vector.Layer layer) {
        Validity validity = layer.validity() == null ? null : Validity.of(layer.validity());
        return switch (kind) {
            case STRUCT -> out.struct(path, validity);
            case MAP -> validity == null ? out.map(path, layer.offsets()) : out.map(path, layer.offsets(), validity);
            default -> validity == null ? out.list(path, layer.offsets()) : out.list(path, layer.offsets(), validity);
        };
    }

    private static ColumnBatch set(ColumnBatch out, Vector vector) {
        int column = vector.column();
        Validity validity = vector.validity() == null ? null : Validity.of(vector.validity());
        if (vector.values() instanceof int[] ints) {
            return validity == null ? out.ints(column, ints) : out.ints(column, ints, validity);
        } else if (vector.values() instanceof long[] longs) {
            return validity == null ? out.longs(column, longs) : out.longs(column, longs, validity);
        } else if (vector.values() instanceof float[] floats) {
            return validity == null ? out.floats(column, floats) : out.floats(column, floats, validity);
        } else if (vector.values() instanceof double[] doubles) {
            return validity == null ? out.doubles(column, doubles) : out.doubles(column, doubles, validity);
        } else if (vector.values() instanceof boolean[] flags) {
            return validity == null ? out.booleans(column, flags) : out.booleans(column, flags, validity);
        } else if (vector.values() instanceof byte[][] fixed) {
            return validity == null ? out.fixed(column, fixed) : out.fixed(column, fixed, validity);
        }
        byte[][] text = encode((String[]) vector.values());
        return validity == null ? out.bytes(column, text) : out.bytes(column, text, validity);
    }

    /** Hardwood leaves to its caller the encoding that Inlay does inside. */
    private static byte[][] encode(String[] strings) {
        byte[][] encoded = new byte[strings.length][];
        for (int slot = 0; slot < strings.length; slot++) {
            encoded[slot] = strings[slot] == null ? NO_BYTES : strings[slot].getBytes(UTF_8);
        }
        return encoded;
    }

    Jobs.Read read() {
        return job.api() == Api.READ_COLUMNS
                ? this::readColumns
                : (file, sink) -> {
                    try (ParquetFileReader reader = open(file);
                            RowReader rows = reader.rowReader()) {
                        drain(rows, sink);
                    }
                };
    }

    void find(Path file, long firstId, long lastId, Consumer<Object> sink) throws IOException {
        FilterPredicate ids = firstId == lastId
                ? FilterPredicate.eq("id", firstId)
                : FilterPredicate.and(FilterPredicate.gtEq("id", firstId), FilterPredicate.ltEq("id", lastId));
        try (ParquetFileReader reader = open(file);
                RowReader rows = reader.buildRowReader().filter(ids).build()) {
            drain(rows, sink);
        }
    }

    private void drain(RowReader rows, Consumer<Object> sink) throws IOException {
        while (rows.hasNext()) {
            rows.next();
            sink.accept(code.read(rows));
        }
    }

    private void readColumns(Path file, Consumer<Object> sink) throws IOException {
        try (ParquetFileReader reader = open(file);
                ColumnReaders columns = reader.columnReaders(ColumnProjection.all())) {
            while (columns.nextBatch()) {
                for (int index = 0; index < columns.getColumnCount(); index++) {
                    ColumnReader column = columns.getColumnReader(index);
                    sink.accept(new Vector(
                            index,
                            column.getRecordCount(),
                            layers(column),
                            values(column),
                            column.getLeafValidity().words()));
                }
            }
        }
    }

    private static List<Vector.Layer> layers(ColumnReader column) {
        return IntStream.range(0, column.getLayerCount())
                .mapToObj(depth -> new Vector.Layer(
                        column.getLayerKind(depth) == LayerKind.REPEATED ? column.getLayerOffsets(depth) : null,
                        column.getLayerValidity(depth).words()))
                .toList();
    }

    private static Object values(ColumnReader column) {
        return switch (column.getColumnSchema().type()) {
            case BOOLEAN -> column.getBooleans();
            case INT32 -> column.getInts();
            case INT64 -> column.getLongs();
            case FLOAT -> column.getFloats();
            case DOUBLE -> column.getDoubles();
            default -> new Vector.Slices(column.getBinaryValues(), column.getBinaryStarts(), column.getBinaryEnds());
        };
    }

    private ParquetFileReader open(Path file) throws IOException {
        return ParquetFileReader.open(InputFile.of(file), context);
    }
}
