package dev.inlay.internal.predicate;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.ColumnCursor;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.read.LeafDecoder;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.internal.read.RowSelection;
import dev.inlay.internal.read.Stride;
import dev.inlay.internal.value.ArrayValues;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the rows of one row group that match a filter, decoding only the filter's columns. */
public final class Selector {
    private static final int STEP = 4096;
    private static final long AHEAD_BYTES = 1 << 21;

    final RowGroupReader group;
    /** Which entries of its chunk's dictionary each condition accepts. */
    final Map<Condition, long[]> matchingEntries = new HashMap<>();

    private final Map<Field, Column> columns = new HashMap<>();
    private final LeafDecoder decoder = new LeafDecoder();
    private RowRanges candidates = RowRanges.NONE;
    private RowSelection span = new RowSelection(0, 0);
    private long[] numbers = {};

    private Selector(RowGroupReader group) {
        this.group = group;
    }

    /** Returns the matching rows in order, or at least the first {@code enough} of them. */
    public static List<RowSelection> select(RowFilter filter, RowGroupReader group, long enough) throws IOException {
        if (filter.matchesAll()) {
            return List.of(new RowSelection(0, group.rows()));
        }
        if (group.rows() == 0 || !filter.mayMatch(group)) {
            return List.of();
        }
        while (true) {
            int drops = group.drops();
            List<RowSelection> matches = new Selector(group).run(filter, enough);
            // An index that proved wrong on the way may have ruled out the wrong rows.
            if (group.drops() == drops) {
                return matches;
            }
        }
    }

    private List<RowSelection> run(RowFilter filter, long enough) throws IOException {
        Set<Field> leaves = new HashSet<>();
        filter.addLeaves(leaves);
        if (group.requests != null) {
            group.requests.wantIndexes(leaves, true);
        }
        candidates = filter.candidates(this);
        if (candidates.isEmpty()) {
            return List.of();
        } else if (group.requests != null) {
            group.requests.wantTested(leaves, candidates);
        }
        Stride stride = new Stride(group, 4 * AHEAD_BYTES);
        for (Field leaf : leaves) {
            stride.add(leaf, false);
        }
        List<RowSelection> matches = new ArrayList<>();
        long found = 0;
        for (int range = 0; range < candidates.size(); range++) {
            for (long row = candidates.from(range); row < candidates.to(range) && found < enough; row += span.length) {
                int rows =
                        (int) Math.min(Math.min(STEP, stride.rowsFrom(row, AHEAD_BYTES)), candidates.to(range) - row);
                span = new RowSelection(row, rows);
                long[] bitmap = filter.test(this, rows);
                if (Bitmaps.count(bitmap, rows) > 0) {
                    matches.add(RowSelection.of(row, bitmap, 0, rows));
                    found += matches.get(matches.size() - 1).kept;
                }
            }
        }
        return matches;
    }

    /** Returns a column's values in the current span. */
    LeafBatch column(Field leaf) throws IOException {
        Column column = columns.get(leaf);
        if (column == null) {
            group.expect(leaf, candidates.rowCount());
            column = new Column(
                    new ColumnCursor(group, leaf, candidates, AHEAD_BYTES).keepingPages(), new LeafBatch(leaf));
            columns.put(leaf, column);
        }
        if (column.firstRow != span.first) {
            column.cursor.read(span, decoder, column.batch);
            column.firstRow = span.first;
        }
        return column.batch;
    }

    /** Returns the bits of numbers of any width as longs, until the next call. */
    long[] numbers(Vector values) {
        if (values.array() instanceof long[] longs) {
            return longs;
        }
        numbers = Bytes.ensure(numbers, values.size());
        if (values instanceof BinaryVector) {
            for (int i = 0; i < values.size(); i++) {
                numbers[i] = values.bits(i);
            }
        } else {
            ArrayValues.widen(values.array(), 0, values.size(), numbers, 0);
        }
        return numbers;
    }

    private static final class Column {
        final ColumnCursor cursor;
        final LeafBatch batch;
        long firstRow = -1;

        Column(ColumnCursor cursor, LeafBatch batch) {
            this.cursor = cursor;
            this.batch = batch;
        }
    }
}
