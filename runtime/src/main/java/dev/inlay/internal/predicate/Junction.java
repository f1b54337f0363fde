package dev.inlay.internal.predicate;

import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Matches where all of its parts do, or any. */
final class Junction extends RowFilter {
    static final RowFilter NONE = new Junction(false, List.of());
    static final RowFilter ALL = new Junction(true, List.of());

    private final boolean all;
    private final List<RowFilter> parts;

    Junction(boolean all, List<RowFilter> parts) {
        this.all = all;
        this.parts = parts;
    }

    @Override
    public void addLeaves(Set<Field> leaves) {
        for (RowFilter part : parts) {
            part.addLeaves(leaves);
        }
    }

    @Override
    boolean mayMatch(RowGroupReader group) {
        for (RowFilter part : parts) {
            if (part.mayMatch(group) != all) {
                return !all;
            }
        }
        return all;
    }

    @Override
    RowRanges candidates(Selector selector) throws IOException {
        RowRanges rows = all ? RowRanges.all(selector.group.rows()) : RowRanges.NONE;
        for (RowFilter part : parts) {
            if (all && !rows.isEmpty()) {
                rows = rows.intersect(part.candidates(selector));
            } else if (!all && part.mayMatch(selector.group)) {
                rows = rows.union(part.candidates(selector));
            }
        }
        return rows;
    }

    @Override
    long[] test(Selector selector, int rows) throws IOException {
        long[] matches = new long[Bitmaps.words(rows)];
        if (all) {
            Bitmaps.fill(matches, rows);
        }
        // A column is not even decoded once the others have decided the span.
        for (int i = 0; i < parts.size() && Bitmaps.count(matches, rows) != (all ? 0 : rows); i++) {
            long[] next = parts.get(i).test(selector, rows);
            for (int word = 0; word < matches.length; word++) {
                matches[word] = all ? matches[word] & next[word] : matches[word] | next[word];
            }
        }
        return matches;
    }
}
