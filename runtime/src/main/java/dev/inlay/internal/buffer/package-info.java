/** Byte cursors, bitmaps and vectors of decoded values. */
@NullMarked
package dev.inlay.internal.buffer;

import org.jspecify.annotations.NullMarked;
