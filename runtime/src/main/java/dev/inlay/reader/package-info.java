/** Reads Parquet files row by row, or in batches of columns. */
@NullMarked
package dev.inlay.reader;

import org.jspecify.annotations.NullMarked;
