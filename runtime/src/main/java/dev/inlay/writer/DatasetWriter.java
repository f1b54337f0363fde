package dev.inlay.writer;

import dev.inlay.InvalidValueException;
import dev.inlay.filter.FieldColumn;
import dev.inlay.internal.chunk.Workshop;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.file.WritePlan;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a folder of files, in Hive's {@code key=value} folders if it is partitioned. Rows may come in any order. The
 * files appear when {@link #close()} returns; after any failure none does. One thread at a time may use a writer.
 *
 * @param <T> what each row is made of
 */
public final class DatasetWriter<T> implements Closeable {
    /** About what a writer holds for each column of a row group, apart from the values. */
    private static final int BYTES_PER_CHUNK = 400;

    private final BiConsumer<StructBuilder, ? super T> filler;
    private final WriterConfig config;
    private final WritePlan plan;
    private final long maxFileBytes;
    private final long maxFileRows;
    private final long memoryBytes;
    private final int maxOpenFiles;
    private final PartitionKeys keys;
    private final DatasetDraft draft;
    private final Workshop workshop;
    /** By folder, the least recently used first. */
    private final Map<String, Part> open = new LinkedHashMap<>(16, 0.75f, true);

    private long buffered;
    private long overhead;
    private @Nullable Throwable failure;
    private boolean closed;

    private DatasetWriter(Builder<T> builder) throws IOException {
        filler = builder.filler;
        config = builder.config;
        maxFileBytes = builder.maxFileBytes;
        maxFileRows = builder.maxFileRows;
        memoryBytes = builder.memoryBytes;
        maxOpenFiles = builder.maxOpenFiles;
        keys = new PartitionKeys(Field.root(builder.schema), builder.partitionColumns, config.newState());
        plan = config.plan(builder.schema, builder.partitionColumns);
        workshop = config.newWorkshop();
        draft = new DatasetDraft(builder.folder, builder.existingData);
    }

    /** Starts to describe a dataset of rows that a filler sets. For records, {@code PersonWriter.dataset} calls this. */
    public static <T> Builder<T> to(Path folder, FileSchema schema, BiConsumer<StructBuilder, ? super T> filler) {
        return new Builder<>(folder, schema, filler);
    }

    /**
     * Writes a row to its partition. Any failure fails the writer.
     *
     * @throws InvalidValueException for bad data, naming the field
     */
    public void write(T value) throws IOException {
        if (closed || failure != null) {
            throw new IllegalStateException(
                    "The dataset's writer " + (closed ? "is closed" : "has failed: " + failure), failure);
        }
        try {
            String folder = keys.folderOf(value, filler);
            Part part = open.get(folder);
            if (part == null) {
                part = new Part(new ParquetFileWriter(draft.newFile(folder), plan, config, workshop));
                open.put(folder, part);
                charge(part);
            }
            part.file.rowWriter().writeRow(value, filler);
            recount(part);
            if (part.file.rowCount() >= maxFileRows || part.file.estimatedSize() >= maxFileBytes) {
                finish(Objects.requireNonNull(open.remove(folder)));
            }
            if (buffered + overhead > memoryBytes || open.size() > maxOpenFiles) {
                makeRoom();
            }
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    /** Writes each of these rows. */
    public void writeAll(Iterable<? extends T> values) throws IOException {
        try {
            for (T value : values) {
                write(value);
            }
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    /** Ends the files that have waited longest if there are too many, and then the largest row groups. */
    private void makeRoom() throws IOException {
        for (Iterator<Part> oldest = open.values().iterator();
                open.size() > maxOpenFiles || overhead > memoryBytes * 3 / 4; ) {
            finish(oldest.next());
            oldest.remove();
        }
        if (buffered + overhead > memoryBytes) {
            List<Part> parts = new ArrayList<>(open.values());
            parts.sort(Comparator.comparingLong(part -> -part.buffered));
            long goal = buffered / 2;
            for (int i = 0; buffered > goal; i++) {
                parts.get(i).file.endRowGroup();
                recount(parts.get(i));
                charge(parts.get(i));
            }
        }
    }

    private void recount(Part part) {
        long now = part.file.bufferedBytes();
        buffered += now - part.buffered;
        part.buffered = now;
    }

    private void charge(Part part) {
        long bytes = (long) BYTES_PER_CHUNK * plan.columns().size();
        part.overhead += bytes;
        overhead += bytes;
    }

    private void finish(Part part) throws IOException {
        part.file.close();
        recount(part);
        overhead -= part.overhead;
    }

    /** Discards every file, quietly. Does nothing after {@link #close()}, and {@code close()} does nothing after this. */
    public void abort() {
        if (!closed) {
            fail(new IllegalStateException("it was aborted"));
        }
        closed = true;
    }

    /** Publishes every file, or throws if the writer has failed. A second call does nothing. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        if (failure != null) {
            throw new IOException("The dataset was not written, because of an earlier failure: " + failure, failure);
        }
        try {
            for (Part part : open.values()) {
                finish(part);
            }
            open.clear();
            draft.publish();
            workshop.close();
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    private void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
            open.clear();
            workshop.close();
            try {
                draft.discard();
            } catch (IOException second) {
                cause.addSuppressed(second);
            }
        }
    }

    private static final class Part {
        final ParquetFileWriter file;
        long buffered;
        long overhead;

        Part(ParquetFileWriter file) {
            this.file = file;
        }
    }

    /** What a writer does when its folder already holds data. */
    public enum ExistingData {
        /** It refuses to start. */
        REFUSE,
        /** It adds its files beside those that are there. */
        APPEND,
        /** It removes the old files of the partitions that it writes, once the new ones are in place. */
        REPLACE_PARTITIONS,
        /** It removes all the old files, once the new ones are in place. */
        REPLACE_ALL
    }

    /** Collects the settings of a dataset. */
    public static final class Builder<T> {
        private final Path folder;
        private final FileSchema schema;
        private final BiConsumer<StructBuilder, ? super T> filler;
        private List<String> partitionColumns = List.of();
        private WriterConfig config = WriterConfig.defaults();
        private ExistingData existingData = ExistingData.REFUSE;
        private long maxFileBytes = 512L << 20;
        private long maxFileRows = Long.MAX_VALUE;
        private long memoryBytes = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
        private int maxOpenFiles = 10_000;

        private Builder(Path folder, FileSchema schema, BiConsumer<StructBuilder, ? super T> filler) {
            this.folder = Objects.requireNonNull(folder);
            this.schema = Objects.requireNonNull(schema);
            this.filler = Objects.requireNonNull(filler);
        }

        /** Partitions by top-level columns, outermost folder first. Their values are in the folders' names only. */
        public Builder<T> partitionBy(String... columns) {
            partitionColumns = List.of(columns);
            return this;
        }

        /** Partitions by a record's components, such as {@code PersonSchema.country()}. */
        public Builder<T> partitionBy(FieldColumn... columns) {
            partitionColumns = Stream.of(columns).map(FieldColumn::toString).toList();
            return this;
        }

        /** Sets how each file is written. Settings that were given for single columns stay, unless this has its own. */
        public Builder<T> config(WriterConfig settings) {
            config = settings.over(config);
            return this;
        }

        /** Sets what happens to data that the folder holds already. The default is to refuse. */
        public Builder<T> existingData(ExistingData policy) {
            existingData = Objects.requireNonNull(policy);
            return this;
        }

        /** Starts a new file before one passes about this size. The default is 512 MiB. */
        public Builder<T> maxFileBytes(long bytes) {
            maxFileBytes = WriterConfig.positive("maxFileBytes", bytes);
            return this;
        }

        /** Starts a new file after this many rows. */
        public Builder<T> maxFileRows(long rows) {
            maxFileRows = WriterConfig.positive("maxFileRows", rows);
            return this;
        }

        /** Sets the memory that all partitions share. The default is a quarter of the heap, up to 1 GiB. */
        public Builder<T> memoryBytes(long bytes) {
            memoryBytes = WriterConfig.positive("memoryBytes", bytes);
            return this;
        }

        /** Sets how many files may be unfinished, 10,000 by default. Together they hold at most one descriptor. */
        public Builder<T> maxOpenFiles(int files) {
            maxOpenFiles = (int) WriterConfig.positive("maxOpenFiles", files);
            return this;
        }

        /** Starts the dataset. */
        public DatasetWriter<T> open() throws IOException {
            return new DatasetWriter<>(this);
        }

        /** Writes a dataset of all these rows, or nothing if one of them fails. */
        public void writeAll(Iterable<? extends T> values) throws IOException {
            try (DatasetWriter<T> writer = open()) {
                writer.writeAll(values);
            }
        }
    }
}
