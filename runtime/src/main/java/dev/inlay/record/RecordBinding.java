package dev.inlay.record;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Storage;
import dev.inlay.contract.Component;
import dev.inlay.contract.Contract;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.metadata.Encoding;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads one record type. {@code PersonSchema.BINDING} is one. It has no state, so it is cheap to serialize.
 *
 * @param <T> the record type
 */
public abstract class RecordBinding<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private transient volatile @Nullable FileSchema schema;

    /** Creates a binding. Generated code calls this. */
    protected RecordBinding() {}

    /** Returns how the record is stored. */
    protected abstract Mapping mapping();

    /** Sets the fields of a row from a record. */
    protected abstract void fill(StructBuilder row, T record);

    /** Returns the schema of the files that are written. */
    public final FileSchema schema() {
        FileSchema known = schema;
        if (known == null) {
            try {
                known = mapping().toSchema();
            } catch (AbstractMethodError e) {
                // Code for the first version does not state it, and its mapping() has another type.
                Contract.require(1, getClass().getName());
                throw e;
            }
            schema = known;
        }
        return known;
    }

    /** Starts a file, which appears when the writer is committed. */
    public final RecordWriter<T> writer(OutputFile file, WriterConfig config) throws IOException {
        return new RecordWriter<>(this, file, config);
    }

    /** Starts to describe a folder of files, which may be partitioned. */
    public final DatasetWriter.Builder<T> dataset(Path folder) {
        return dataset(Storage.of(folder), "");
    }

    /** Starts to describe the files under a prefix of a storage, which may be partitioned. */
    public final DatasetWriter.Builder<T> dataset(Storage storage, String prefix) {
        return DatasetWriter.to(storage, prefix, schema(), filler()).config(withColumnOptions(WriterConfig.defaults()));
    }

    /** Starts a query of the dataset under a prefix of a storage. */
    public final RecordQuery<T, RecordReader<T>> from(Storage storage, String prefix) {
        return new RecordQuery<>(this, storage, prefix, RecordReader::new);
    }

    /** Starts a query of a file, or of a folder as one dataset. */
    public final RecordQuery<T, RecordReader<T>> from(Path fileOrFolder) {
        return new RecordQuery<>(this, fileOrFolder, RecordReader::new);
    }

    /** Starts a query of a file. */
    public final RecordQuery<T, RecordReader<T>> from(InputFile file) {
        return from(List.of(file));
    }

    /** Starts a query of several files, in this order. */
    public final RecordQuery<T, RecordReader<T>> from(List<InputFile> files) {
        return new RecordQuery<>(this, files, RecordReader::new);
    }

    final BiConsumer<StructBuilder, T> filler() {
        // A class, because linking a lambda costs a new JVM milliseconds.
        return new BiConsumer<>() {
            @Override
            public void accept(StructBuilder row, T record) {
                fill(row, Objects.requireNonNull(record, "A record to write is null"));
            }
        };
    }

    /** Returns the settings on top of the encodings and bloom filters that the record's annotations ask for. */
    final WriterConfig withColumnOptions(WriterConfig config) {
        WriterConfig.Builder annotated = WriterConfig.builder();
        addColumnOptions(mapping(), new ArrayList<>(), annotated);
        return config.over(annotated.build());
    }

    private static void addColumnOptions(Mapping mapping, List<String> path, WriterConfig.Builder config) {
        Shape shape = mapping.shape();
        if (shape instanceof Shape.Sequence sequence) {
            addColumnOptions(sequence.element(), path, config);
        } else if (shape instanceof Shape.Entries map) {
            addColumnOptions(map.key(), extend(path, "key"), config);
            addColumnOptions(map.value(), extend(path, "value"), config);
        } else if (shape instanceof Shape.Struct struct) {
            for (Component component : struct.components()) {
                List<String> own = extend(path, component.column());
                Encoding encoding = component.encoding();
                if (encoding != null) {
                    config.encoding(FieldPath.of(own), encoding);
                }
                if (component.hasBloomFilter()) {
                    config.bloomFilter(FieldPath.of(own));
                }
                addColumnOptions(component.mapping(), own, config);
            }
        }
    }

    private static List<String> extend(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return longer;
    }
}
