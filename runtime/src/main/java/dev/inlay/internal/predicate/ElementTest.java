package dev.inlay.internal.predicate;

import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Matches the lists or maps in which any element passes a test, or all do. That test sees elements as its rows. */
final class ElementTest extends RowFilter {
    private final Field list;
    private final RowFilter test;
    private final boolean all;
    private final boolean negated;
    private final Field witness;

    ElementTest(Field list, RowFilter test, boolean all, boolean negated) {
        this.list = list;
        this.test = test;
        this.all = all;
        this.negated = negated;
        Set<Field> tested = new HashSet<>();
        test.addLeaves(tested);
        witness = tested.isEmpty() ? list.witness() : tested.iterator().next();
    }

    @Override
    public void addLeaves(Set<Field> leaves) {
        leaves.add(witness);
        test.addLeaves(leaves);
    }

    /** Statistics can show that no element passes, but not that a row has no other. */
    private boolean needsOnePassing() {
        return !all && !negated;
    }

    @Override
    boolean mayMatch(RowGroupReader group) {
        return !needsOnePassing() || test.mayMatch(group);
    }

    @Override
    RowRanges candidates(Selector selector) throws IOException {
        return needsOnePassing() ? test.candidates(selector) : RowRanges.all(selector.group.rows());
    }

    @Override
    long[] test(Selector selector, int rows) throws IOException {
        Layer layer = selector.column(witness).layers[list.depth];
        int[] offsets = layer.offsets;
        long[] passing = rows == 0 || offsets[rows] == 0 ? new long[0] : test.test(selector, offsets[rows]);
        long[] matches = new long[Bitmaps.words(rows)];
        for (int row = 0; row < rows; row++) {
            int at = offsets[row];
            while (at < offsets[row + 1] && ((passing[at >>> 6] >>> at & 1) != 0) == all) {
                at++;
            }
            boolean holds = (at == offsets[row + 1]) == all;
            matches[row >>> 6] |= holds != negated && layer.validity.isNotNull(row) ? 1L << row : 0;
        }
        return matches;
    }
}
