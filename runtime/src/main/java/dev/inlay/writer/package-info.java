/** Writes Parquet files row by row, or in batches of columns. */
@NullMarked
package dev.inlay.writer;

import org.jspecify.annotations.NullMarked;
