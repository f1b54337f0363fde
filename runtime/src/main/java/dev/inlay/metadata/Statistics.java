package dev.inlay.metadata;

import org.jspecify.annotations.Nullable;

/**
 * What is known of the values in a chunk or a page. Null always means unknown. Bounds that the format says not to
 * trust are left out. {@link ColumnChunk#min} and {@link ColumnChunk#max} decode a chunk's bounds.
 */
public interface Statistics {
    /** Returns a lower bound, in PLAIN encoding without a length prefix. */
    byte @Nullable [] minValue();

    /** Returns an upper bound, in the same form. */
    byte @Nullable [] maxValue();

    /** Returns the number of nulls and empty lists. */
    @Nullable
    Long nullCount();

    /** Returns the number of NaN values, which the bounds leave out. */
    @Nullable
    Long nanCount();

    /** Returns whether the lower bound is known to be one of the values. */
    boolean isMinValueExact();

    /** Returns whether the upper bound is known to be one of the values. */
    boolean isMaxValueExact();
}
