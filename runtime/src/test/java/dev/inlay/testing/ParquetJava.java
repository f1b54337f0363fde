package dev.inlay.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.HadoopParquetConfiguration;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;

/**
 * parquet-java, as an independent reader and writer of {@link Plain} rows. A LIST group is taken to have three levels,
 * and any other repeated field is a list of itself.
 */
public final class ParquetJava {
    /** Without Hadoop's XML defaults, which take a second to load. */
    private static final HadoopParquetConfiguration CONFIGURATION =
            new HadoopParquetConfiguration(new Configuration(false));

    private ParquetJava() {}

    /** Opens a file for its footer, indexes and pages. Page CRCs are verified. */
    public static ParquetFileReader open(Path file) throws IOException {
        return open(file, null);
    }

    private static ParquetFileReader open(Path file, FileDecryptionProperties keys) throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(CONFIGURATION)
                .usePageChecksumVerification()
                .withDecryption(keys)
                .build();
        return ParquetFileReader.open(new LocalInputFile(file), options);
    }

    public static List<Map<String, Object>> read(Path file) throws IOException {
        return read(file, null);
    }

    public static List<Map<String, Object>> read(Path file, FileDecryptionProperties keys) throws IOException {
        return groups(file, keys).stream().map(ParquetJava::struct).toList();
    }

    /** Returns the rows as they are stored, wrappers included. */
    public static List<Group> groups(Path file) throws IOException {
        return groups(file, null);
    }

    private static List<Group> groups(Path file, FileDecryptionProperties keys) throws IOException {
        List<Group> rows = new ArrayList<>();
        try (ParquetFileReader reader = open(file, keys)) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (PageReadStore pages = reader.readNextRowGroup(); pages != null; pages = reader.readNextRowGroup()) {
                RecordReader<Group> records = new ColumnIOFactory()
                        .getColumnIO(schema)
                        .getRecordReader(pages, new GroupRecordConverter(schema));
                for (long row = 0; row < pages.getRowCount(); row++) {
                    rows.add(records.read());
                }
            }
        }
        return rows;
    }

    public static Path write(Path file, String schema, List<Map<String, Object>> rows) throws IOException {
        return write(file, schema, rows, builder -> {});
    }

    /** Writes rows in a schema given in message syntax. */
    public static Path write(
            Path file, String schema, List<Map<String, Object>> rows, Consumer<ExampleParquetWriter.Builder> options)
            throws IOException {
        MessageType type = MessageTypeParser.parseMessageType(schema);
        ExampleParquetWriter.Builder builder = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withConf(CONFIGURATION)
                .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
                .withType(type);
        options.accept(builder);
        try (ParquetWriter<Group> writer = builder.build()) {
            for (Map<String, Object> row : rows) {
                Group group = new SimpleGroup(type);
                fill(group, row);
                writer.write(group);
            }
        }
        return file;
    }

    private static Map<String, Object> struct(Group group) {
        Map<String, Object> struct = new LinkedHashMap<>();
        for (int field = 0; field < group.getType().getFieldCount(); field++) {
            struct.put(group.getType().getFieldName(field), field(group, field));
        }
        return struct;
    }

    private static Object field(Group group, int field) {
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < group.getFieldRepetitionCount(field); i++) {
            values.add(
                    group.getType().getType(field).isPrimitive()
                            ? ParquetJavaValues.get(group, field, i)
                            : nested(group.getGroup(field, i)));
        }
        boolean repeated = group.getType().getType(field).isRepetition(Type.Repetition.REPEATED);
        return repeated ? values : values.isEmpty() ? null : values.get(0);
    }

    private static Object nested(Group group) {
        if (!isList(group.getType()) && !isMap(group.getType())) {
            return struct(group);
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < group.getFieldRepetitionCount(0); i++) {
            Group wrapper = group.getGroup(0, i);
            elements.add(
                    wrapper.getType().getFieldCount() == 1
                            ? field(wrapper, 0)
                            : Plain.entry(field(wrapper, 0), field(wrapper, 1)));
        }
        return elements;
    }

    private static void fill(Group group, Map<?, ?> struct) {
        for (int field = 0; field < group.getType().getFieldCount(); field++) {
            set(group, field, struct.get(group.getType().getFieldName(field)));
        }
    }

    private static void set(Group group, int field, Object value) {
        if (value == null) {
            return;
        }
        Type type = group.getType().getType(field);
        for (Object each : type.isRepetition(Type.Repetition.REPEATED) ? (List<?>) value : List.of(value)) {
            if (type.isPrimitive()) {
                ParquetJavaValues.add(group, field, each);
            } else {
                fillNested(group.addGroup(field), each);
            }
        }
    }

    private static void fillNested(Group group, Object value) {
        if (value instanceof Map<?, ?> struct) {
            fill(group, struct);
            return;
        }
        for (Object element : (List<?>) value) {
            Group wrapper = group.addGroup(0);
            if (isList(group.getType())) {
                set(wrapper, 0, element);
            } else {
                set(wrapper, 0, ((Map<?, ?>) element).get("key"));
                set(wrapper, 1, ((Map<?, ?>) element).get("value"));
            }
        }
    }

    private static boolean isList(GroupType type) {
        return LogicalTypeAnnotation.listType().equals(type.getLogicalTypeAnnotation());
    }

    private static boolean isMap(GroupType type) {
        return LogicalTypeAnnotation.mapType().equals(type.getLogicalTypeAnnotation());
    }
}
