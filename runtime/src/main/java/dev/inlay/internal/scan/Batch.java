package dev.inlay.internal.scan;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.read.RowSelection;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.work.Job;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some rows of one row group. As a job, it follows the decoding of its columns and makes the result of them. */
public final class Batch<R> extends Job {
    public final LeafBatch[] columns;
    public int rows;

    final GroupScan<R> group;
    final RowSelection selection;
    boolean isLastOfGroup;
    boolean retained;
    /** The error of the row before which the batch was ended. The scan throws it after the rows that are left. */
    @Nullable
    ParquetReadException unfitRow;

    private @Nullable R result;

    Batch(GroupScan<R> group, RowSelection selection, LeafBatch[] columns) {
        this.group = group;
        this.selection = selection;
        this.columns = columns;
        rows = (int) selection.kept;
    }

    @Override
    protected void run() {
        Map<Field, LeafBatch> witnesses = null;
        for (LeafBatch column : columns) {
            if (column.leaf.repetition > 0) {
                witnesses = witnesses == null ? new HashMap<>() : witnesses;
                checkAgainstSiblings(column, witnesses);
            }
        }
        if (!group.request.finishesOnCaller) {
            finish();
        }
    }

    void finish() {
        result = group.plan.finish(this);
        if (rows == 0 && unfitRow != null) {
            throw unfitRow;
        }
    }

    /** Each column in a list repeats its lengths, and readers index one column by those of another. */
    private void checkAgainstSiblings(LeafBatch column, Map<Field, LeafBatch> witnesses) {
        for (Field field = column.leaf; field != null; field = field.parent) {
            LeafBatch sibling = field.isRepeating() ? witnesses.putIfAbsent(field, column) : null;
            if (sibling != null) {
                Layer ours = column.layers[field.depth];
                Layer theirs = sibling.layers[field.depth];
                if (!Arrays.equals(ours.offsets, 0, ours.count + 1, theirs.offsets, 0, theirs.count + 1)) {
                    throw group.reader.locate(
                            column.leaf,
                            -1,
                            new ParquetReadException(
                                    "its lists differ in length from those of " + sibling.leaf.path()));
                }
            }
        }
    }

    public R result() {
        return Objects.requireNonNull(result);
    }

    /** Keeps the arrays from being used again for a later batch. */
    public void retain() {
        retained = true;
    }

    /** Ends the batch, and the scan, before the first row with a value that does not fit. */
    public void endBefore(String path, int position, UnfitValue unfit) {
        if (position < rows) {
            rows = position;
            unfitRow = locate(path, position, unfit);
        }
    }

    /** Returns the error for a value that does not fit, at this position in the batch. An empty path means the whole row. */
    public ParquetReadException locate(String path, int position, UnfitValue unfit) {
        return new ParquetReadException(
                group.file.input.name() + (path.isEmpty() ? "" : ", column " + path) + ", row "
                        + (group.firstRow + selection.rowOf(position)) + ": " + unfit.getMessage(),
                unfit.getCause());
    }
}
