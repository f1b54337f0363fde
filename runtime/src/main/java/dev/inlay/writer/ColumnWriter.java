package dev.inlay.writer;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.write.WritePipeline;
import java.io.IOException;
import java.util.function.Consumer;

/** Writes a file in batches of column arrays. The {@link ParquetFileWriter} owns the file, and committing that one ends it. */
public final class ColumnWriter {
    private final ParquetFileWriter file;

    ColumnWriter(ParquetFileWriter file) {
        this.file = file;
    }

    /**
     * Writes this many rows, from the arrays that a filler gives. They may be reused once this returns. A batch may
     * have any size: it has no bearing on pages or row groups. Any failure fails the writer.
     *
     * @throws InvalidValueException for bad data, naming the field
     */
    public void writeBatch(int rows, Consumer<ColumnBatch> filler) throws IOException {
        Turns.Turn turn = file.life.enter();
        try {
            if (rows < 0) {
                throw new IllegalArgumentException("A batch cannot have " + rows + " rows");
            }
            WritePipeline pipeline = file.pipeline();
            ColumnSource source = new ColumnSource(file.root);
            ColumnBatch batch = new ColumnBatch(source, pipeline.state);
            filler.accept(batch);
            batch.expire();
            pipeline.state.checkUse();
            source.check(rows);
            write(source, rows, pipeline);
            file.rows += rows;
            file.life.check();
        } catch (Throwable thrown) {
            file.life.fail(thrown);
            throw thrown;
        } finally {
            turn.leave();
        }
    }

    private static void write(ColumnSource source, int rows, WritePipeline pipeline) throws IOException {
        for (int from = 0, step = rows; from < rows; from += step) {
            step = (int) Math.min(2L * step, Math.min(rows - from, pipeline.rowsLeft()));
            while (step > 1 && source.weigh(from, from + step) > pipeline.sliceBytes()) {
                step = (step + 1) / 2;
            }
            source.stage(pipeline.buffer(), from, from + step);
            if (pipeline.isFull()) {
                pipeline.advance();
            }
        }
    }
}
