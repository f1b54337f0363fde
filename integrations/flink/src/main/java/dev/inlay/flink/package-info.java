/** Parquet formats for Flink's {@code FileSource} and {@code FileSink}, made from a record's binding. */
@NullMarked
package dev.inlay.flink;

import org.jspecify.annotations.NullMarked;
