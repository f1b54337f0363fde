package dev.inlay.metadata;

import org.jspecify.annotations.Nullable;

/**
 * What is known of the values in a chunk or a page. Null always means unknown. Bounds that the format says not to
 * trust are left out.
 *
 * @param minValue a lower bound, in PLAIN encoding without a length prefix
 * @param maxValue an upper bound, in the same form
 * @param nullCount the number of nulls and empty lists
 * @param nanCount the number of NaN values, which the bounds leave out
 * @param isMinValueExact whether the lower bound is known to be one of the values
 * @param isMaxValueExact whether the upper bound is known to be one of the values
 */
@SuppressWarnings("ArrayRecordComponent") // Bounds are bytes, and statistics are never compared.
public record Statistics(
        byte @Nullable [] minValue,
        byte @Nullable [] maxValue,
        @Nullable Long nullCount,
        @Nullable Long nanCount,
        boolean isMinValueExact,
        boolean isMaxValueExact) {}
