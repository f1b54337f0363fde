package dev.inlay.samples.orders;

import dev.inlay.annotations.ParquetRecord;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** A Java record, which a Kotlin class can hold and Kotlin code can write. */
@NullMarked
@ParquetRecord
public record Address(String city, @Nullable String postcode) {}
