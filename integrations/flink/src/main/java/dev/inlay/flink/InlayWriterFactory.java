package dev.inlay.flink;

import dev.inlay.OutputFile;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.util.Objects;
import org.apache.flink.api.common.serialization.BulkWriter;
import org.apache.flink.core.fs.FSDataOutputStream;
import org.apache.flink.util.function.SerializableSupplier;

/**
 * Writes records for {@code FileSink.forBulkFormat}. The sink publishes each file when a checkpoint completes.
 *
 * @param <T> the record type
 */
public final class InlayWriterFactory<T> implements BulkWriter.Factory<T> {
    private static final long serialVersionUID = 1L;

    private final RecordBinding<T> binding;
    private final SerializableSupplier<WriterConfig> config;

    private InlayWriterFactory(RecordBinding<T> binding, SerializableSupplier<WriterConfig> config) {
        this.binding = Objects.requireNonNull(binding);
        this.config = Objects.requireNonNull(config);
    }

    /** Returns a factory with the default settings. */
    public static <T> InlayWriterFactory<T> of(RecordBinding<T> binding) {
        return of(binding, WriterConfig::defaults);
    }

    /** Returns a factory whose settings are made on each task manager. */
    public static <T> InlayWriterFactory<T> of(RecordBinding<T> binding, SerializableSupplier<WriterConfig> config) {
        return new InlayWriterFactory<>(binding, config);
    }

    @Override
    public BulkWriter<T> create(FSDataOutputStream out) throws IOException {
        RecordWriter<T> writer = binding.writer(OutputFile.of(out), config.get());
        return new BulkWriter<>() {
            @Override
            public void addElement(T record) throws IOException {
                writer.write(record);
            }

            /** Nothing of a Parquet file can be read before its footer, so there is no use in cutting a row group. */
            @Override
            public void flush() {}

            @Override
            public void finish() throws IOException {
                writer.commit();
            }
        };
    }
}
