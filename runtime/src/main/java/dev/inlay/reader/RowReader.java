package dev.inlay.reader;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.binding.ColumnPlan;
import dev.inlay.internal.binding.CommonSchema;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.Demand;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.scan.Scan;
import dev.inlay.internal.scan.ScanRequest;
import dev.inlay.schema.ColumnProjection;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Reads rows one at a time: {@link #next()} moves to a row, and the getters read it. A failure of the medium is an
 * {@link UncheckedIOException}, and damaged content a {@link ParquetReadException}.
 */
public final class RowReader extends Fields implements Closeable {
    private static final FieldSlots[] NO_ROW = {};

    private final Scan<FieldSlots> scan;
    private int rows;

    RowReader(ParquetFileReader file, ScanRequest request, ColumnProjection projection) throws IOException {
        this(file, request, new RowPlanner(file.common, projection));
    }

    private RowReader(ParquetFileReader file, ScanRequest request, RowPlanner planner) throws IOException {
        super(planner.selection, NO_ROW, 0);
        scan = file.scan(request, planner);
    }

    /** Returns whether there is another row. The current one stays readable. */
    public boolean hasNext() {
        try {
            return slot + 1 < rows || scan.hasNext();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * Moves to the next row.
     *
     * @throws NoSuchElementException after the last
     */
    public void next() {
        if (++slot >= rows) {
            nextBatch();
        }
    }

    private void nextBatch() {
        leaveRow();
        try {
            Batch<FieldSlots> batch = scan.next();
            if (batch == null) {
                throw new NoSuchElementException("There are no more rows; check hasNext() before next()");
            }
            fields = batch.result().children;
            rows = batch.rows;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void leaveRow() {
        fields = NO_ROW;
        rows = 0;
        slot = 0;
    }

    /** Stops the read. The {@link ParquetFileReader} stays open. */
    @Override
    public void close() throws IOException {
        leaveRow();
        scan.close();
    }

    private static final class RowPlanner implements ReadPlan.Planner<FieldSlots> {
        final Selection selection;
        private final CommonSchema common;
        private final Demand demand = new Demand();
        private final List<Field> leaves = new ArrayList<>();

        RowPlanner(CommonSchema common, ColumnProjection projection) {
            this.common = common;
            selection = Selection.of(common.root, projection, leaves);
        }

        @Override
        public ReadPlan<FieldSlots> plan(OpenFile file) {
            return new ColumnPlan<>(common, leaves, file) {
                @Override
                protected FieldSlots finish(Batch<FieldSlots> batch, LeafBatch[] adapted) {
                    return new FieldSlots(selection, batch, adapted, demand);
                }
            };
        }
    }
}
