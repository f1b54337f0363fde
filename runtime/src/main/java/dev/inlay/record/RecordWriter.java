package dev.inlay.record;

import dev.inlay.InvalidValueException;
import dev.inlay.OutputFile;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.RowWriteResult;
import dev.inlay.writer.RowWriter;
import dev.inlay.writer.StructBuilder;
import dev.inlay.writer.WriterConfig;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes records to one file, which appears when {@link #commit()} returns. After any failure nothing is published.
 * One thread at a time may use a writer, and calls that overlap fail it.
 *
 * @param <T> the record type
 */
public class RecordWriter<T> implements Closeable {
    private final ParquetFileWriter file;
    private final RowWriter rows;
    private final BiConsumer<StructBuilder, T> filler;
    /** A block may end by aborting, and that is no failure. */
    private volatile boolean aborted;

    /** Starts a file. Generated code calls this. */
    protected RecordWriter(RecordBinding<T> binding, OutputFile output, WriterConfig config) throws IOException {
        filler = binding.filler();
        file = ParquetFileWriter.create(output, binding.schema(), binding.withColumnOptions(config));
        rows = file.rowWriter();
    }

    /** Writes all the records and commits the writer, or aborts it. */
    protected static <T> void writeAndClose(RecordWriter<T> writer, Iterator<? extends T> records) throws IOException {
        try {
            while (records.hasNext()) {
                writer.write(records.next());
            }
            writer.commit();
        } finally {
            writer.abort();
        }
    }

    /** Runs a block and commits the writer, or aborts it. */
    protected static <W extends RecordWriter<?>> void writeAndClose(W writer, WriteBlock<W> block) throws IOException {
        try {
            block.write(writer);
            if (!((RecordWriter<?>) writer).aborted) {
                writer.commit();
            }
        } finally {
            writer.abort();
        }
    }

    /**
     * Writes a record. Any failure fails the writer.
     *
     * @throws InvalidValueException for a value that its column cannot hold, naming the field
     */
    public final void write(T record) throws IOException {
        rows.writeRow(record, filler);
    }

    /** Writes a record, or rejects it for a value that its column cannot hold and goes on. */
    public final RowWriteResult tryWrite(T record) throws IOException {
        return rows.tryWriteRow(record, filler);
    }

    /** See {@link ParquetFileWriter#endRowGroup()}. */
    public final void endRowGroup() throws IOException {
        file.endRowGroup();
    }

    /** See {@link ParquetFileWriter#keyValueMetadata(String, String)}. */
    public final void keyValueMetadata(String key, @Nullable String value) {
        file.keyValueMetadata(key, value);
    }

    /** Returns the number of records written. */
    public final long rowCount() {
        return file.rowCount();
    }

    /** See {@link ParquetFileWriter#estimatedSize()}. */
    public final long estimatedSize() {
        return file.estimatedSize();
    }

    /** See {@link ParquetFileWriter#commit()}. */
    public final void commit() throws IOException {
        file.commit();
    }

    /** See {@link ParquetFileWriter#abort()}. */
    public final void abort() {
        aborted = true;
        file.abort();
    }

    /** See {@link ParquetFileWriter#close()}. */
    @Override
    public final void close() throws IOException {
        file.close();
    }
}
