/** From buffered rows to pages, chunks and row groups. */
@NullMarked
package dev.inlay.internal.write;

import org.jspecify.annotations.NullMarked;
