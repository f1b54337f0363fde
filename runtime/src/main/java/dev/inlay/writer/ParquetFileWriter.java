package dev.inlay.writer;

import dev.inlay.OutputFile;
import dev.inlay.internal.chunk.Workshop;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.file.WritePipeline;
import dev.inlay.internal.file.WritePlan;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.FileSchema;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one Parquet file, through either {@link #rowWriter()} or {@link #columnWriter()}. The file appears when
 * {@link #close()} returns. After any failure nothing is published, and {@code close()} throws. One thread at a time
 * may use a writer.
 */
public final class ParquetFileWriter implements Closeable {
    private static final String CREATED_BY = "inlay version " + Release.VERSION + " (build release)";

    final Field root;
    long rows;

    private final String name;
    private final OutputFile.Draft draft;
    private final @Nullable Workshop ownWorkshop;
    private final Map<String, @Nullable String> entries = new LinkedHashMap<>();
    private String createdBy = CREATED_BY;
    /** Null once the writer has ended, so that its memory is free. */
    private @Nullable WritePipeline pipeline;

    private @Nullable Throwable failure;
    private boolean closed;
    /** Whether the schema was refused by the last call for a writer, so that an empty file must not replace a full one. */
    private boolean refused;

    private long finalSize;
    private @Nullable RowWriter rowWriter;
    private @Nullable ColumnWriter columnWriter;

    /** Starts a file, with a workshop of its own unless it is given one to share. */
    ParquetFileWriter(OutputFile file, WritePlan plan, WriterConfig config, @Nullable Workshop shared)
            throws IOException {
        root = plan.staged();
        name = file.name();
        Workshop workshop = shared != null ? shared : config.newWorkshop();
        ownWorkshop = shared != null ? null : workshop;
        draft = file.create();

        try {
            pipeline = new WritePipeline(plan, config.newState(), workshop, draft);
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    /** Starts a file with the default settings. */
    public static ParquetFileWriter create(OutputFile file, FileSchema schema) throws IOException {
        return create(file, schema, WriterConfig.defaults());
    }

    /** Starts a file. */
    public static ParquetFileWriter create(OutputFile file, FileSchema schema, WriterConfig config) throws IOException {
        return new ParquetFileWriter(file, config.plan(schema, List.of()), config, null);
    }

    /** Returns the writer of rows. It refuses the legacy INT96 and two-level lists. */
    public RowWriter rowWriter() {
        pipeline();
        if (rowWriter == null) {
            checkWritable(columnWriter != null, true);
            rowWriter = new RowWriter(this);
        }
        return rowWriter;
    }

    /** Returns the writer of column batches. It refuses the legacy INT96. */
    public ColumnWriter columnWriter() {
        pipeline();
        if (columnWriter == null) {
            checkWritable(rowWriter != null, false);
            columnWriter = new ColumnWriter(this);
        }
        return columnWriter;
    }

    private void checkWritable(boolean hasOtherWriter, boolean byRow) {
        if (hasOtherWriter) {
            throw new IllegalStateException("A file is written through rowWriter() or columnWriter(), not both");
        }
        for (Field leaf : root.leaves()) {
            for (Field field = leaf; field != null; field = field.parent) {
                String refusal = field == leaf && leaf.type().physical == PhysicalType.INT96
                        ? " is the legacy INT96, which Inlay does not write; declare an INT64 TIMESTAMP"
                        : byRow && field.isTwoLevel()
                                ? " is a legacy two-level list; declare a three-level list, or use columnWriter()"
                                : null;
                refused = refusal != null;
                if (refused) {
                    throw new IllegalArgumentException("Field " + field.path() + refusal);
                }
            }
        }
    }

    /** Ends the open row group after the rows written so far, unless it is empty. */
    public void endRowGroup() throws IOException {
        WritePipeline open = pipeline();
        try {
            checkBetweenRows(open);
            open.endRowGroup();
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
    }

    /** Sets an entry of the footer's key-value metadata. A null value writes the key alone. */
    public ParquetFileWriter keyValueMetadata(String key, @Nullable String value) {
        pipeline();
        entries.put(Objects.requireNonNull(key, "key"), value);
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
        pipeline();
        this.createdBy = Objects.requireNonNull(createdBy, "createdBy");
        return this;
    }

    /** Returns the number of rows written. */
    public long rowCount() {
        return rows;
    }

    /** Returns the size of the file once it is closed. Before that, rows not yet compressed make it an overestimate. */
    public long estimatedSize() {
        return pipeline == null ? finalSize : pipeline.writtenBytes() + pipeline.bufferedBytes();
    }

    /** Returns about how much memory the open row group takes. */
    public long bufferedBytes() {
        return pipeline == null ? 0 : pipeline.bufferedBytes();
    }

    /** Discards the file, quietly. Does nothing after {@link #close()}, and {@code close()} does nothing after this. */
    public void abort() {
        if (!closed) {
            fail(new IllegalStateException("it was aborted"));
        }
        closed = true;
    }

    /** Writes the footer and publishes the file, or throws if the writer has failed. If its schema was refused, there is no file. A second call does nothing. */
    @Override
    public void close() throws IOException {
        if (refused) {
            abort();
        }
        if (closed) {
            return;
        }
        closed = true;
        WritePipeline open = pipeline;
        if (open == null) {
            throw new IOException(name + " was not written, because of an earlier failure: " + failure, failure);
        }
        try {
            checkBetweenRows(open);
            open.finish(entries, createdBy);
            draft.publish();
        } catch (Throwable thrown) {
            fail(thrown);
            throw thrown;
        }
        finalSize = open.writtenBytes();
        release();
    }

    private void release() {
        pipeline = null;
        if (ownWorkshop != null) {
            ownWorkshop.close();
        }
    }

    /** Throws for a mistake that a filler swallowed, and for a call from inside a filler. */
    static void checkBetweenRows(WritePipeline open) {
        if (open.state.misuse != null) {
            throw open.state.misuse;
        }
        if (open.stage().open) {
            throw open.state.misused(new IllegalStateException("A filler cannot call the writer that is running it"));
        }
    }

    WritePipeline pipeline() {
        WritePipeline open = pipeline;
        if (open == null) {
            throw new IllegalStateException(
                    "The writer of " + name + (failure == null ? " is closed" : " has failed: " + failure.getMessage()),
                    failure);
        }
        return open;
    }

    /** Ends the writer without publishing, unless it has ended already. */
    void fail(Throwable cause) {
        if (failure != null || finalSize > 0) {
            return;
        }
        failure = cause;
        release();
        try {
            draft.discard();
        } catch (IOException | RuntimeException second) {
            if (second != cause) {
                cause.addSuppressed(second);
            }
        }
    }
}
