package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;

/** parquet-java: its own write support and converters for records, and its Group API for documents. */
public final class ParquetJavaJobs {
    /** Shared and empty, or Hadoop would parse its XML defaults for every file. */
    static final Configuration HADOOP = new Configuration(false);

    private ParquetJavaJobs() {}

    static Jobs.Write write(Case job, Input input) {
        if (job.api() != Api.WRITE_DOCUMENTS) {
            return writeRecords(job.shape().root(), job.codec(), input.records());
        }
        Field root = job.shape().root();
        MessageType schema = ParquetJavaSchema.of(root);
        List<Map<String, Object>> documents = input.as(records -> Documents.of(job.shape(), records));
        return file -> {
            try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                    .withConf(HADOOP)
                    .withType(schema)
                    .withCompressionCodec(CompressionCodecName.valueOf(job.codec()))
                    .build()) {
                for (Map<String, Object> document : documents) {
                    writer.write(fill(new SimpleGroup(schema), root, document));
                }
            }
        };
    }

    /** Also makes the files that all the readers read. */
    public static Jobs.Write writeRecords(Field root, String codec, Iterable<? extends Record> records) {
        Support support = new Support(ParquetJavaSchema.of(root), Jobs.generated(root, "ParquetJava"));
        return file -> {
            try (ParquetWriter<Object> writer = new Builder(file, support)
                    .withConf(HADOOP)
                    .withCompressionCodec(CompressionCodecName.valueOf(codec))
                    .build()) {
                for (Record record : records) {
                    writer.write(record);
                }
            }
        };
    }

    /** Also checks the files that all the writers write. */
    public static Jobs.Read read(Field root) {
        ParquetJavaCode code = Jobs.generated(root, "ParquetJava");
        Materializer materializer = new Materializer(code, code.converter());
        return (file, sink) -> {
            try (ParquetFileReader reader = open(file)) {
                MessageType schema = reader.getFileMetaData().getSchema();
                for (PageReadStore pages = reader.readNextRowGroup();
                        pages != null;
                        pages = reader.readNextRowGroup()) {
                    RecordReader<Object> records =
                            new ColumnIOFactory().getColumnIO(schema).getRecordReader(pages, materializer);
                    for (long left = pages.getRowCount(); left > 0; left--) {
                        sink.accept(records.read());
                    }
                }
            }
        };
    }

    /** Returns the names of the codecs that a file uses. */
    public static Set<String> codecs(Path file) throws IOException {
        try (ParquetFileReader reader = open(file)) {
            return reader.getRowGroups().stream()
                    .flatMap(group -> group.getColumns().stream())
                    .map(chunk -> chunk.getCodec().name())
                    .collect(Collectors.toSet());
        }
    }

    private static ParquetFileReader open(Path file) throws IOException {
        return ParquetFileReader.open(
                new LocalInputFile(file), HadoopReadOptions.builder(HADOOP).build());
    }

    private static Group fill(Group group, Field struct, Map<?, ?> document) {
        for (int index = 0; index < struct.children().size(); index++) {
            Object value = document.get(struct.child(index).name());
            if (value != null) {
                add(group, index, struct.child(index), value);
            }
        }
        return group;
    }

    private static void add(Group parent, int index, Field field, Object value) {
        if (field.children().isEmpty()) {
            addLeaf(parent, index, field, Physical.of(field, value));
            return;
        }
        Group group = parent.addGroup(index);
        switch (field.kind()) {
            case STRUCT -> fill(group, field, (Map<?, ?>) value);
            case MAP ->
                ((Map<?, ?>) value).forEach((key, mapped) -> {
                    Group entry = group.addGroup(0);
                    add(entry, 0, field.child(0), key);
                    add(entry, 1, field.child(1), mapped);
                });
            case FLOATS -> {
                for (float element : (float[]) value) {
                    group.addGroup(0).add(0, element);
                }
            }
            default -> ((List<?>) value).forEach(element -> add(group.addGroup(0), 0, field.child(0), element));
        }
    }

    private static void addLeaf(Group group, int index, Field field, Object stored) {
        switch (Physical.typeOf(field)) {
            case BOOLEAN -> group.add(index, (boolean) stored);
            case INT32 -> group.add(index, (int) stored);
            case INT64 -> group.add(index, (long) stored);
            case FLOAT -> group.add(index, (float) stored);
            case DOUBLE -> group.add(index, (double) stored);
            case BINARY -> group.add(index, ParquetJavaCode.text((String) stored));
            default -> group.add(index, Binary.fromConstantByteArray((byte[]) stored));
        }
    }

    @SuppressWarnings("deprecation")
    private static final class Support extends WriteSupport<Object> {
        private final MessageType schema;
        private final ParquetJavaCode code;

        @SuppressWarnings("NullAway.Init")
        private RecordConsumer out;

        Support(MessageType schema, ParquetJavaCode code) {
            this.schema = schema;
            this.code = code;
        }

        @Override
        public WriteContext init(Configuration configuration) {
            return new WriteContext(schema, Map.of());
        }

        @Override
        public void prepareForWrite(RecordConsumer consumer) {
            out = consumer;
        }

        @Override
        public void write(Object record) {
            out.startMessage();
            code.write(out, record);
            out.endMessage();
        }
    }

    @SuppressWarnings("deprecation")
    private static final class Builder extends ParquetWriter.Builder<Object, Builder> {
        private final Support support;

        Builder(Path file, Support support) {
            super(new LocalOutputFile(file));
            this.support = support;
        }

        @Override
        protected Builder self() {
            return this;
        }

        @Override
        protected WriteSupport<Object> getWriteSupport(Configuration configuration) {
            return support;
        }
    }

    private static final class Materializer extends RecordMaterializer<Object> {
        private final ParquetJavaCode code;
        private final GroupConverter root;

        Materializer(ParquetJavaCode code, GroupConverter root) {
            this.code = code;
            this.root = root;
        }

        @Override
        public Object getCurrentRecord() {
            return Objects.requireNonNull(code.current);
        }

        @Override
        public GroupConverter getRootConverter() {
            return root;
        }
    }
}
