package dev.inlay.flink;

import dev.inlay.ReaderConfig;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordQuery;
import dev.inlay.record.RecordReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.typeutils.TypeExtractor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.IteratorResultIterator;
import org.apache.flink.util.function.SerializableSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads records for {@code FileSource.forBulkFileFormat}. Only the record's columns are read, a split takes the row
 * groups that start in it, and a restored reader seeks to its checkpoint. Immutable.
 *
 * @param <T> the record type
 */
public final class InlayFormat<T> implements BulkFormat<T, FileSourceSplit> {
    private static final long serialVersionUID = 1L;
    private static final int BATCH = 256;

    private final RecordBinding<T> binding;
    private final TypeInformation<T> type;
    private final @Nullable FilterPredicate filter;
    private final SerializableSupplier<ReaderConfig> config;

    private InlayFormat(
            RecordBinding<T> binding,
            TypeInformation<T> type,
            @Nullable FilterPredicate filter,
            SerializableSupplier<ReaderConfig> config) {
        this.binding = binding;
        this.type = type;
        this.filter = filter;
        this.config = config;
    }

    /** Returns a format whose type information Flink derives from the record. */
    public static <T> InlayFormat<T> of(RecordBinding<T> binding) {
        return of(binding, TypeExtractor.createTypeInfo(RecordBinding.class, binding.getClass(), 0, null, null));
    }

    /** Returns a format with type information of the caller's. */
    public static <T> InlayFormat<T> of(RecordBinding<T> binding, TypeInformation<T> type) {
        return new InlayFormat<>(
                Objects.requireNonNull(binding), Objects.requireNonNull(type), null, ReaderConfig::defaults);
    }

    /** Returns this format, keeping the records that match this and any earlier filter. */
    public InlayFormat<T> where(FilterPredicate predicate) {
        return new InlayFormat<>(
                binding, type, filter == null ? Objects.requireNonNull(predicate) : filter.and(predicate), config);
    }

    /** Returns this format, with settings that are made on each task manager. */
    public InlayFormat<T> config(SerializableSupplier<ReaderConfig> settings) {
        return new InlayFormat<>(binding, type, filter, Objects.requireNonNull(settings));
    }

    @Override
    public Reader<T> createReader(Configuration configuration, FileSourceSplit split) throws IOException {
        long delivered = split.getReaderPosition()
                .map(CheckpointedPosition::getRecordsAfterOffset)
                .orElse(0L);
        RecordQuery<T, RecordReader<T>> query = binding.from(new FlinkInput(split.path()))
                .config(config.get())
                .split(split.offset(), split.length())
                .skip(delivered);
        return new SplitReader<>((filter == null ? query : query.where(filter)).open(), delivered);
    }

    @Override
    public Reader<T> restoreReader(Configuration configuration, FileSourceSplit split) throws IOException {
        return createReader(configuration, split);
    }

    @Override
    public boolean isSplittable() {
        return true;
    }

    @Override
    public TypeInformation<T> getProducedType() {
        return type;
    }

    private static final class SplitReader<T> implements Reader<T> {
        private final RecordReader<T> records;
        private long delivered;

        SplitReader(RecordReader<T> records, long delivered) {
            this.records = records;
            this.delivered = delivered;
        }

        @Override
        public @Nullable RecordIterator<T> readBatch() throws IOException {
            List<T> batch = new ArrayList<>(BATCH);
            for (T record = records.read(); record != null; record = batch.size() < BATCH ? records.read() : null) {
                batch.add(record);
            }
            long before = delivered;
            delivered += batch.size();
            return batch.isEmpty()
                    ? null
                    : new IteratorResultIterator<>(batch.iterator(), CheckpointedPosition.NO_OFFSET, before);
        }

        @Override
        public void close() throws IOException {
            records.close();
        }
    }
}
