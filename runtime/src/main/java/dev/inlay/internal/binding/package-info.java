/** Binds a record's mapping to the columns of each file, and builds the records from batches. */
@NullMarked
package dev.inlay.internal.binding;

import org.jspecify.annotations.NullMarked;
