package dev.inlay.internal.predicate;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.ColumnIndex;
import dev.inlay.internal.format.OffsetIndex;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.metadata.Statistics;
import java.io.IOException;
import java.util.Set;

/** A test of one column, which the statistics of its chunks and pages can rule out. */
abstract class ColumnTest extends RowFilter {
    final Field leaf;

    ColumnTest(Field leaf) {
        this.leaf = leaf;
    }

    /** Returns false if no row matches among so many that have these statistics. */
    abstract boolean mayMatch(Statistics statistics, long rows, boolean orderKnown);

    @Override
    public final void addLeaves(Set<Field> leaves) {
        leaves.add(leaf);
    }

    @Override
    final boolean mayMatch(RowGroupReader group) {
        Statistics statistics = group.statistics(leaf);
        return statistics == null || mayMatch(statistics, group.rows(), true);
    }

    @Override
    RowRanges candidates(Selector selector) throws IOException {
        RowGroupReader group = selector.group;
        ColumnIndex bounds = group.columnIndex(leaf);
        OffsetIndex pages = bounds == null ? null : group.offsetIndex(leaf);
        if (bounds == null || pages == null) {
            return RowRanges.all(group.rows());
        }
        RowRanges.Builder rows = new RowRanges.Builder();
        for (int page = 0; page < pages.pages(); page++) {
            long end = pages.endRow(page, group.rows());
            if (mayMatch(bounds.pages().get(page), end - pages.firstRow(page), group.hasKnownOrder(leaf))) {
                rows.add(pages.firstRow(page), end);
            }
        }
        return rows.build();
    }

    static boolean hasNulls(Statistics statistics, long exactly) {
        return statistics.nullCount() != null && statistics.nullCount() == exactly;
    }
}
