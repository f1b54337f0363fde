/**
 * Flat tables in memory, whose columns are known only at run time. Build one with {@link dev.inlay.table.TableTools},
 * and write or read it with {@link dev.inlay.table.ParquetTools}.
 */
@NullMarked
package dev.inlay.table;

import org.jspecify.annotations.NullMarked;
