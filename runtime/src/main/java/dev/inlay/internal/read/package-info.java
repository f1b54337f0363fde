/** From the pages of one row group to batches of values. */
@NullMarked
package dev.inlay.internal.read;

import org.jspecify.annotations.NullMarked;
