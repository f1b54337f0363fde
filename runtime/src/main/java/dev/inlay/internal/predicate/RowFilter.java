package dev.inlay.internal.predicate;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import java.io.IOException;
import java.util.Set;

/** A predicate bound to one file. Immutable. */
public abstract class RowFilter {

    RowFilter() {}

    public static RowFilter of(boolean matches) {
        return matches ? Junction.ALL : Junction.NONE;
    }

    public final boolean matchesNone() {
        return this == Junction.NONE;
    }

    public final boolean matchesAll() {
        return this == Junction.ALL;
    }

    /** Adds the columns that a test may decode. */
    public abstract void addLeaves(Set<Field> leaves);

    /** Returns false if the footer alone rules out a row group. */
    abstract boolean mayMatch(RowGroupReader group);

    /** Returns the rows that the indexes, bloom filters and dictionaries leave in question. */
    abstract RowRanges candidates(Selector selector) throws IOException;

    /** Returns a new bitmap of the rows that match in the selector's current span. */
    abstract long[] test(Selector selector, int rows) throws IOException;
}
