package dev.inlay.internal.predicate;

import dev.inlay.internal.buffer.Bitmaps;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.Statistics;
import java.io.IOException;

/** Matches where a field of any form is null, or where it is not. One of its leaves shows which. */
final class NullTest extends ColumnTest {
    private final Field field;
    private final boolean wantsNull;

    NullTest(Field field, boolean wantsNull) {
        super(field.witness());
        this.field = field;
        this.wantsNull = wantsNull;
    }

    @Override
    boolean mayMatch(Statistics statistics, long rows, boolean orderKnown) {
        // Writers disagree on whether a null list counts as a null of the leaves in it.
        return leaf.repetition > 0
                || (wantsNull ? !hasNulls(statistics, 0) : field != leaf || !hasNulls(statistics, rows));
    }

    @Override
    long[] test(Selector selector, int rows) throws IOException {
        long[] present = Bitmaps.copyOf(selector.column(leaf).layers[field.depth].validity, rows);
        for (int word = 0; wantsNull && word < present.length; word++) {
            present[word] = ~present[word];
        }
        return Bitmaps.trim(present, rows);
    }
}
