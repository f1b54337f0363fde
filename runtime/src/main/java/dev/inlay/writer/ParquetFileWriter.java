package dev.inlay.writer;

import dev.inlay.OutputFile;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.write.WriteBudget;
import dev.inlay.internal.write.WritePipeline;
import dev.inlay.internal.write.WritePlan;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one Parquet file, through either {@link #rowWriter()} or {@link #columnWriter()}. The file appears when
 * {@link #commit()} returns. After any failure nothing is published. One thread at a time may use a writer, and calls
 * that overlap fail it.
 */
public final class ParquetFileWriter implements Closeable {
    static final String CREATED_BY = "inlay version " + Release.VERSION + " (build release)";

    final Field root;
    final Lifecycle life;
    long rows;

    /** Its own lock, because a filler may add to it. */
    private final Map<String, @Nullable String> entries = new LinkedHashMap<>();

    private String createdBy = CREATED_BY;
    /** Null once the writer has ended, so that its memory is free. */
    private @Nullable WritePipeline pipeline;
    /** Whether the schema was refused by the last call for a writer, so that no empty file must appear. */
    private boolean refused;

    private long finalSize;
    private @Nullable RowWriter rowWriter;
    private @Nullable ColumnWriter columnWriter;

    private ParquetFileWriter(OutputFile file, WritePlan plan, WriterConfig config) throws IOException {
        root = plan.staged();
        String name = file.name();
        ExecutionContext context = config.newContext();
        OutputFile.Draft draft = config.sync() ? file.create() : file.createScratch();
        life = new Lifecycle(name, new FileContent(draft, context), new Discard(draft));
        try {
            WriteBudget budget = new WriteBudget(
                    context.memory, plan.groupBytes(), plan.columns().size());
            pipeline = new WritePipeline(plan, config.newState(), context, draft, budget);
        } catch (Throwable thrown) {
            life.fail(thrown);
            throw thrown;
        }
    }

    /** Starts a file with the default settings. */
    public static ParquetFileWriter create(OutputFile file, FileSchema schema) throws IOException {
        return create(file, schema, WriterConfig.defaults());
    }

    /** Starts a file. */
    public static ParquetFileWriter create(OutputFile file, FileSchema schema, WriterConfig config) throws IOException {
        return new ParquetFileWriter(file, config.plan(schema, List.of()), config);
    }

    /** Returns the writer of rows. It refuses the legacy INT96 and two-level lists. */
    public RowWriter rowWriter() {
        life.checkOpen();
        if (rowWriter == null) {
            choose(columnWriter != null, true);
            rowWriter = new RowWriter(this);
        }
        return rowWriter;
    }

    /** Returns the writer of column batches. It refuses the legacy INT96. */
    public ColumnWriter columnWriter() {
        life.checkOpen();
        if (columnWriter == null) {
            choose(rowWriter != null, false);
            columnWriter = new ColumnWriter(this);
        }
        return columnWriter;
    }

    private void choose(boolean hasOtherWriter, boolean byRow) {
        if (hasOtherWriter) {
            throw new IllegalStateException("A file is written through rowWriter() or columnWriter(), not both");
        }
        refused = true;
        checkWritable(root, byRow);
        refused = false;
    }

    static void checkWritable(Field field, boolean byRow) {
        if (field.isLeaf() && field.type().physical == PhysicalType.INT96) {
            throw new IllegalArgumentException("Field " + field.path()
                    + " is the legacy INT96, which Inlay does not write; declare an INT64 TIMESTAMP");
        } else if (byRow && field.isTwoLevel()) {
            throw new IllegalArgumentException("Field " + field.path()
                    + " is a legacy two-level list; declare a three-level list, or use columnWriter()");
        }
        for (Field child : field.children) {
            checkWritable(child, byRow);
        }
    }

    /** Ends the open row group after the rows written so far, unless it is empty. */
    public void endRowGroup() throws IOException {
        Turns.Turn turn = life.enter();
        try {
            pipeline().state.checkUse();
            pipeline().endRowGroup();
            life.check();
        } catch (Throwable thrown) {
            life.fail(thrown);
            throw thrown;
        } finally {
            turn.leave();
        }
    }

    /** Sets an entry of the footer's key-value metadata. A null value writes the key alone. */
    public ParquetFileWriter keyValueMetadata(String key, @Nullable String value) {
        life.checkOpen();
        synchronized (entries) {
            entries.put(Objects.requireNonNull(key, "key"), value);
        }
        return this;
    }

    /** Sets entries of the footer's key-value metadata. */
    public ParquetFileWriter keyValueMetadata(Map<String, ? extends @Nullable String> metadata) {
        for (Map.Entry<String, ? extends @Nullable String> entry : metadata.entrySet()) {
            keyValueMetadata(entry.getKey(), entry.getValue());
        }
        return this;
    }

    /** Sets the footer's {@code created_by}. Readers expect the form {@code name version 1.2.3 (build id)}. */
    public ParquetFileWriter createdBy(String createdBy) {
        life.checkOpen();
        this.createdBy = Objects.requireNonNull(createdBy, "createdBy");
        return this;
    }

    /** Returns the number of rows written. */
    public long rowCount() {
        return rows;
    }

    /** Returns the size of the file once it is published. Before that, rows not yet compressed make it an overestimate. */
    public long estimatedSize() {
        WritePipeline open = pipeline;
        return open == null ? finalSize : open.writtenBytes() + open.bufferedBytes();
    }

    /** Returns about how much memory the open row group takes. */
    public long bufferedBytes() {
        WritePipeline open = pipeline;
        return open == null ? 0 : open.bufferedBytes();
    }

    /**
     * Says that the content is complete, and publishes the file in place of any old one. It ends the writer, so {@link
     * #close()} then does nothing.
     *
     * @throws IOException also if the writer has failed or was aborted
     */
    public void commit() throws IOException {
        if (refused) {
            abort();
        }
        life.commit();
    }

    /** Discards the file, quietly. Does nothing once it is published, and {@link #close()} does nothing after this. */
    public void abort() {
        life.abort();
    }

    /**
     * Ends a writer that has not been committed. It cannot know whether the caller's code has thrown, so it publishes
     * the file only where there is none yet. It throws if the writer has failed. A second call does nothing.
     *
     * @throws FileAlreadyExistsException if there is an old file, which is kept
     */
    @Override
    public void close() throws IOException {
        if (refused) {
            abort();
        }
        life.close();
    }

    /** Returns the pipeline, during a call. */
    WritePipeline pipeline() {
        return Objects.requireNonNull(pipeline);
    }

    private final class FileContent implements Lifecycle.Content {
        private final OutputFile.Draft draft;
        private final ExecutionContext context;

        FileContent(OutputFile.Draft draft, ExecutionContext context) {
            this.draft = draft;
            this.context = context;
        }

        @Override
        public void finish() throws IOException {
            pipeline().state.checkUse();
            synchronized (entries) {
                pipeline().finish(entries, createdBy);
            }
        }

        @Override
        public void publish(boolean mayReplace) throws IOException {
            if (mayReplace) {
                draft.publish();
            } else {
                draft.publishIfAbsent();
            }
            finalSize = pipeline().writtenBytes();
        }

        @Override
        public void release() {
            pipeline = null;
            context.close();
        }
    }

    private static final class Discard extends Lifecycle.Undo {
        private final OutputFile.Draft draft;

        Discard(OutputFile.Draft draft) {
            this.draft = draft;
        }

        @Override
        void discard() throws IOException {
            draft.discard();
        }
    }
}
