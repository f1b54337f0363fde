package dev.inlay.internal.format;

import dev.inlay.metadata.Statistics;
import org.jspecify.annotations.Nullable;

/** The statistics of a chunk or a page, as they are gathered or believed. */
@SuppressWarnings("ArrayRecordComponent") // Bounds are bytes, and statistics are never compared.
public record ValueStatistics(
        byte @Nullable [] minValue,
        byte @Nullable [] maxValue,
        @Nullable Long nullCount,
        @Nullable Long nanCount,
        boolean isMinValueExact,
        boolean isMaxValueExact)
        implements Statistics {}
