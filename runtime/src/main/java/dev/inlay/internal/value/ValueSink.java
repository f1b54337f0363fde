package dev.inlay.internal.value;

import dev.inlay.internal.encoding.DenseValues;

/** Where a {@link ValueType} puts the values that it stores. */
public interface ValueSink {
    DenseValues values();

    WriteState state();

    /** Returns the exception for bad data. The reason continues "Field x". */
    RuntimeException invalid(String reason);
}
