package dev.inlay.writer;

import dev.inlay.Experimental;
import dev.inlay.InvalidValueException;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.write.WritePipeline;
import java.io.IOException;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a file one row at a time. The {@link ParquetFileWriter} owns the file, and committing that one ends it. */
@Experimental
public final class RowWriter {
    static final RowWriteResult STAGED = new RowWriteResult.Staged();

    private final ParquetFileWriter file;
    /** The builder of the slice that is being filled. */
    private @Nullable StructBuilder builder;

    RowWriter(ParquetFileWriter file) {
        this.file = file;
    }

    /**
     * Writes the row that a filler sets. Any failure fails the writer.
     *
     * @throws InvalidValueException for bad data, naming the field
     */
    public void writeRow(Consumer<StructBuilder> filler) throws IOException {
        write(filler, null, false);
    }

    /** Writes a row of a value, allocating nothing: the builder is the same for many rows. */
    public <T> void writeRow(T value, BiConsumer<StructBuilder, ? super T> filler) throws IOException {
        write(value, filler, false);
    }

    /** Writes the row that a filler sets, or rejects it for bad data and goes on. Bad code still fails the writer. */
    public RowWriteResult tryWriteRow(Consumer<StructBuilder> filler) throws IOException {
        return write(filler, null, true);
    }

    /** Does for {@link #writeRow(Object, BiConsumer)} what {@link #tryWriteRow(Consumer)} does for its twin. */
    public <T> RowWriteResult tryWriteRow(T value, BiConsumer<StructBuilder, ? super T> filler) throws IOException {
        return write(value, filler, true);
    }

    private <T> RowWriteResult write(T value, @Nullable BiConsumer<StructBuilder, ? super T> filler, boolean mayReject)
            throws IOException {
        Lifecycle life = file.life;
        Turns.Turn turn = life.enter();
        try {
            WritePipeline pipeline = file.pipeline();
            if (builder == null || builder.buffer != pipeline.buffer()) {
                builder = new StructBuilder(pipeline.buffer());
            }
            RowWriteResult result = stage(builder, value, filler, mayReject);
            if (result == STAGED) {
                file.rows++;
                if (pipeline.isFull()) {
                    pipeline.advance();
                }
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

    /** Adds a row to a builder's buffer, or leaves no trace of it. Without a filler, the value is itself one. */
    @SuppressWarnings("unchecked")
    static <T> RowWriteResult stage(
            StructBuilder row, T value, @Nullable BiConsumer<StructBuilder, ? super T> filler, boolean mayReject) {
        GroupBuffer buffer = row.buffer;
        long bytesBefore = buffer.state.bytes;
        RowWriteResult result = STAGED;
        try {
            if (filler == null) {
                StructBuilder.fill(buffer, Objects.requireNonNull((Consumer<StructBuilder>) value, "filler"));
            } else {
                row.enter();
                filler.accept(row, value);
                row.end();
            }
        } catch (InvalidValueException invalid) {
            result = rejection(invalid, mayReject);
            row.undo(buffer.count());
            buffer.state.bytes = bytesBefore;
        }
        buffer.state.checkUse();
        return result;
    }

    static RowWriteResult rejection(InvalidValueException invalid, boolean mayReject) {
        if (!mayReject) {
            throw invalid;
        }
        return new RowWriteResult.Rejected(invalid.fieldPath(), String.valueOf(invalid.getMessage()));
    }
}
