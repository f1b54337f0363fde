package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.InvalidValueException;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Storage;
import dev.inlay.filter.FieldColumn;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.write.WritePlan;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Writes a folder of files, in Hive's {@code key=value} folders if it is partitioned. Rows may come in any order. The
 * files appear together when {@link #commit()} returns; after any failure none does. One thread at a time may use a
 * writer, and calls that overlap fail it. Any number of writers, in any process, may share a folder.
 *
 * @param <T> what each row is made of
 */
public final class DatasetWriter<T> implements Closeable {
    private final BiConsumer<StructBuilder, ? super T> filler;
    private final PartitionFolders partitions;
    /** Each row is staged apart, because its file is known only once it is filled. */
    private final GroupBuffer row;

    private final StructBuilder rowBuilder;

    private final OpenParts parts;
    private final Lifecycle life;

    private DatasetWriter(Builder<T> builder) throws IOException {
        filler = builder.filler;
        WriterConfig config = builder.config;
        WritePlan whole = config.plan(builder.schema, List.of());
        ParquetFileWriter.checkWritable(whole.staged(), true);
        partitions = new PartitionFolders(whole.staged(), builder.partitionColumns, builder.emptyAsNull);
        WritePlan plan = config.plan(builder.schema, builder.partitionColumns);
        row = new GroupBuffer(plan.staged(), config.newState());
        rowBuilder = new StructBuilder(row);
        String root = DatasetLayout.folderKey(builder.prefix);
        Path folder = builder.storage.folder(root).map(Path::toAbsolutePath).orElse(null);
        String name =
                folder != null ? folder.toString() : builder.storage.input(root).name();
        ExistingFiles existing =
                new ExistingFiles(name, builder.existingData, partitions, plan.written(), config.footerReader());
        DatasetDraft draft = folder != null
                ? new FolderDraft(folder, existing, config.sync())
                : new StoreDraft(builder.storage, root, existing);
        OpenParts.Limits limits = new OpenParts.Limits(
                builder.maxFileBytes, builder.maxFileRows, builder.memoryBytes, builder.maxOpenFiles);
        parts = new OpenParts(draft, plan, whole, config, limits);
        life = new Lifecycle(name, parts, draft);
    }

    /** Starts to describe a dataset of rows that a filler sets. For records, {@code PersonWriter.dataset} calls this. */
    public static <T> Builder<T> to(Path folder, FileSchema schema, BiConsumer<StructBuilder, ? super T> filler) {
        return to(Storage.of(folder), "", schema, filler);
    }

    /**
     * Starts to describe a dataset under a prefix of a storage. Unless that is a {@linkplain Storage#folder folder},
     * the modes that replace data are refused.
     */
    public static <T> Builder<T> to(
            Storage storage, String prefix, FileSchema schema, BiConsumer<StructBuilder, ? super T> filler) {
        return new Builder<>(storage, prefix, schema, filler);
    }

    /**
     * Writes a row to its partition. Any failure fails the writer.
     *
     * @throws InvalidValueException for bad data, naming the field
     */
    public void write(T value) throws IOException {
        write(value, false);
    }

    /** Writes a row to its partition, or rejects it for bad data and goes on. Bad code still fails the writer. */
    public RowWriteResult tryWrite(T value) throws IOException {
        return write(value, true);
    }

    private RowWriteResult write(T value, boolean mayReject) throws IOException {
        Turns.Turn turn = life.enter();
        try {
            row.clear();
            row.state.bytes = 0;
            RowWriteResult result = RowWriter.stage(rowBuilder, value, filler, mayReject);
            try {
                if (result == RowWriter.STAGED) {
                    parts.add(partitions.folderOf(row), row);
                }
            } catch (InvalidValueException noFolder) {
                result = RowWriter.rejection(noFolder, mayReject);
            }
            life.check();
            return result;
        } catch (Throwable thrown) {
            life.fail(thrown);
            throw thrown;
        } finally {
            turn.leave();
        }
    }

    /** Writes each of these rows. If their source throws, that fails the writer too. */
    public void writeAll(Iterable<? extends T> values) throws IOException {
        try {
            for (T value : values) {
                write(value);
            }
        } catch (Throwable thrown) {
            life.failFromOutside(thrown);
            throw thrown;
        }
    }

    /**
     * Says that the content is complete, and publishes it in place of the data that it is to replace. It ends the
     * writer, so {@link #close()} then does nothing.
     *
     * @return the files, as {@link #files()} does
     * @throws ConflictException if another writer has got there first, and the two results would mix
     */
    public List<WrittenFile> commit() throws IOException {
        life.commit();
        return files();
    }

    /** Returns the files that were published, in the order in which they were begun. Until then there are none. */
    public List<WrittenFile> files() {
        return parts.published();
    }

    /** Discards every file, quietly. Does nothing once they are published, and {@link #close()} does nothing after this. */
    public void abort() {
        life.abort();
    }

    /**
     * Ends a writer that has not been committed. It cannot know whether the caller's code has thrown, so it publishes
     * the files only if that removes no data. It throws if the writer has failed. A second call does nothing.
     *
     * @throws FileAlreadyExistsException if there is data to replace, which is kept
     */
    @Override
    public void close() throws IOException {
        life.close();
    }

    /**
     * Code that writes the rows of a dataset. If it throws, no file appears.
     *
     * @param <T> what each row is made of
     */
    @FunctionalInterface
    public interface Block<T> {
        /** Writes the rows. */
        void write(DatasetWriter<T> writer) throws IOException;
    }

    /** What a writer does when its folder already holds data. */
    public enum ExistingData {
        /** It refuses to start. */
        REFUSE,
        /** It adds its files beside those that are there. */
        APPEND,
        /** It removes the files that the partitions it writes held when it opened, as the new ones appear. */
        REPLACE_PARTITIONS,
        /** It removes all the files that were there when it opened, as the new ones appear. */
        REPLACE_ALL
    }

    /** Collects the settings of a dataset. */
    public static final class Builder<T> {
        private final Storage storage;
        private final String prefix;
        private final FileSchema schema;
        private final BiConsumer<StructBuilder, ? super T> filler;
        private List<String> partitionColumns = List.of();
        private WriterConfig config = WriterConfig.defaults();
        private ExistingData existingData = ExistingData.REFUSE;
        private long maxFileBytes = 512L << 20;
        private long maxFileRows = Long.MAX_VALUE;
        private long memoryBytes = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
        private int maxOpenFiles = 10_000;
        private boolean emptyAsNull;

        private Builder(
                Storage storage, String prefix, FileSchema schema, BiConsumer<StructBuilder, ? super T> filler) {
            this.storage = Objects.requireNonNull(storage);
            this.prefix = Objects.requireNonNull(prefix);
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

        /** Stores empty text in a partition column as null. By default it is refused, as no folder can stand for it. */
        public Builder<T> emptyAsNull() {
            emptyAsNull = true;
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

        /** Sets the memory that all partitions share. The default is a quarter of the heap, up to 1 GiB. The JVM's budget may allow less. */
        public Builder<T> memoryBytes(long bytes) {
            memoryBytes = WriterConfig.positive("memoryBytes", bytes);
            return this;
        }

        /** Sets how many files may be unfinished, 10,000 by default. The rows of further partitions wait on disk. */
        public Builder<T> maxOpenFiles(int files) {
            maxOpenFiles = (int) WriterConfig.positive("maxOpenFiles", files);
            return this;
        }

        /**
         * Starts the dataset.
         *
         * @throws SchemaIncompatibleException if files that are to stay have other types or partition columns
         */
        public DatasetWriter<T> open() throws IOException {
            return new DatasetWriter<>(this);
        }

        /** Writes a dataset of all these rows, or nothing if one of them fails, and returns its new files. */
        public List<WrittenFile> writeAll(Iterable<? extends T> values) throws IOException {
            return writeTo(writer -> writer.writeAll(values));
        }

        /** Writes a dataset of the rows that a block gives, or nothing if it throws, and returns its new files. */
        public List<WrittenFile> writeTo(Block<T> block) throws IOException {
            DatasetWriter<T> writer = open();
            try {
                block.write(writer);
                writer.life.commitUnlessAborted();
                return writer.files();
            } finally {
                writer.abort();
            }
        }
    }
}
