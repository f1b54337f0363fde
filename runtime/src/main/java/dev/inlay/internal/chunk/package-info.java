/** One column chunk, on its way to a file or from it: pages, dictionary, statistics and skipping. */
@NullMarked
package dev.inlay.internal.chunk;

import org.jspecify.annotations.NullMarked;
