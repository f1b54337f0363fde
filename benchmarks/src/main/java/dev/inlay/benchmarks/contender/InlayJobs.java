package dev.inlay.benchmarks.contender;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.Validity;
import dev.inlay.benchmarks.shape.ReadingSchema;
import dev.inlay.document.DocumentWriter;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ColumnReader;
import dev.inlay.reader.ColumnReaders;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordQuery;
import dev.inlay.record.RecordReader;
import dev.inlay.record.RecordWriter;
import dev.inlay.row.StructAccessor;
import dev.inlay.samples.rides.RideSchema;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ColumnBatch;
import dev.inlay.writer.ColumnWriter;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every interface of Inlay. */
final class InlayJobs {
    private final Case job;
    private final RowCode<StructBuilder, StructAccessor> code;
    private final RecordBinding<Object> binding;
    private final ReaderConfig reading;

    InlayJobs(Case job) {
        this.job = job;
        code = Jobs.generated(job.shape().root(), "Inlay");
        binding = binding(
                job.api().isKotlin()
                        ? RideSchema.class.getName()
                        : job.shape().type().getName() + "Schema");
        reading = job.threads() == Case.ALL_CORES
                ? ReaderConfig.defaults()
                : ReaderConfig.builder().threads(job.threads()).build();
    }

    @SuppressWarnings("unchecked")
    private static RecordBinding<Object> binding(String schemaClass) {
        try {
            return (RecordBinding<Object>)
                    Class.forName(schemaClass).getField("BINDING").get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The processor did not generate " + schemaClass, e);
        }
    }

    Jobs.Write write(Input input) {
        WriterConfig.Builder settings = WriterConfig.builder().codec(CompressionCodec.valueOf(job.codec()));
        WriterConfig config = (job.threads() == Case.ALL_CORES ? settings : settings.threads(job.threads())).build();
        FileSchema schema = binding.schema();
        return switch (job.api()) {
            case WRITE_TABLE -> InlayTables.write(job.shape().root(), input, schema, config);
            case WRITE_DOCUMENTS -> {
                List<Map<String, Object>> documents = input.as(records -> Documents.of(job.shape(), records));
                yield file ->
                        DocumentWriter.to(file).schema(schema).config(config).write(documents);
            }
            case WRITE_ROWS ->
                file -> {
                    try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(file), schema, config)) {
                        writeRows(writer.rowWriter(), input.records());
                        writer.commit();
                    }
                };
            case WRITE_COLUMNS -> {
                List<Batch> batches = input.as(records -> Batch.of(job.shape(), records));
                yield file -> {
                    try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(file), schema, config)) {
                        writeColumns(writer.columnWriter(), batches);
                        writer.commit();
                    }
                };
            }
            default -> {
                List<?> records = job.api().isKotlin() ? input.as(Rides::of) : input.records();
                yield file -> {
                    try (RecordWriter<Object> writer = binding.writer(OutputFile.of(file), config)) {
                        for (Object record : records) {
                            writer.write(record);
                        }
                        writer.commit();
                    }
                };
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
            columns.writeBatch(batch.rows(), out -> {
                batch.groups().forEach(group -> set(out, group.path(), group.layer()));
                batch.leaves()
                        .forEach(leaf -> set(
                                out,
                                leaf.path(),
                                leaf.vector().values(),
                                validity(leaf.vector().validity())));
            });
        }
    }

    private static Validity validity(long @Nullable [] words) {
        return words == null ? Validity.NO_NULLS : Validity.of(words);
    }

    private static ColumnBatch set(ColumnBatch out, String path, Vector.Layer layer) {
        int[] offsets = layer.offsets();
        return offsets == null
                ? out.struct(path, validity(layer.validity()))
                : out.list(path, offsets, validity(layer.validity()));
    }

    private static ColumnBatch set(ColumnBatch out, String path, Object values, Validity validity) {
        if (values instanceof int[] ints) {
            return out.ints(path, ints, validity);
        } else if (values instanceof long[] longs) {
            return out.longs(path, longs, validity);
        } else if (values instanceof float[] floats) {
            return out.floats(path, floats, validity);
        } else if (values instanceof double[] doubles) {
            return out.doubles(path, doubles, validity);
        } else if (values instanceof boolean[] flags) {
            return out.booleans(path, flags, validity);
        }
        return values instanceof byte[][] fixed ? out.binaries(path, fixed) : out.strings(path, (String[]) values);
    }

    Jobs.Read read() {
        return switch (job.api()) {
            case READ_COLUMNS -> this::readColumns;
            case READ_ROWS -> this::readRows;
            default -> (file, sink) -> drain(binding.from(file), sink);
        };
    }

    void find(Path file, long firstId, long lastId, Consumer<Object> sink) throws IOException {
        drain(
                binding.from(file)
                        .where(
                                firstId == lastId
                                        ? ReadingSchema.id().eq(firstId)
                                        : ReadingSchema.id().between(firstId, lastId)),
                sink);
    }

    private void drain(RecordQuery<Object, ?> query, Consumer<Object> sink) throws IOException {
        try (RecordReader<Object> records = query.config(reading).open()) {
            for (Object record : records) {
                sink.accept(record);
            }
        }
    }

    private void readRows(Path file, Consumer<Object> sink) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file), reading);
                RowReader rows = reader.rowReader()) {
            while (rows.hasNext()) {
                rows.next();
                sink.accept(code.read(rows));
            }
        }
    }

    private void readColumns(Path file, Consumer<Object> sink) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file), reading);
                ColumnReaders columns = reader.columnReaders(ColumnProjection.all())) {
            while (columns.nextBatch()) {
                for (int index = 0; index < columns.getColumnCount(); index++) {
                    ColumnReader column = columns.getColumnReader(index);
                    sink.accept(new Vector(
                            index,
                            column.getRecordCount(),
                            layers(column),
                            values(column),
                            column.getValidity().words()));
                }
            }
        }
    }

    private static List<Vector.Layer> layers(ColumnReader column) {
        return IntStream.range(0, column.getLayerCount())
                .mapToObj(depth -> new Vector.Layer(
                        column.getLayerKind(depth) == ColumnReader.LayerKind.REPEATED
                                ? column.getLayerOffsets(depth)
                                : null,
                        column.getLayerValidity(depth).words()))
                .toList();
    }

    private static Object values(ColumnReader column) {
        return switch (Objects.requireNonNull(column.getColumnSchema().type())) {
            case BOOLEAN -> column.getBooleans();
            case INT32 -> column.getInts();
            case INT64 -> column.getLongs();
            case FLOAT -> column.getFloats();
            case DOUBLE -> column.getDoubles();
            default -> new Vector.Slices(column.getBinaryValues(), column.getBinaryStarts(), column.getBinaryEnds());
        };
    }
}
