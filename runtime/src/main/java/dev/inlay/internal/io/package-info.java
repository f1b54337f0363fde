/** Fetching the bytes of a file, and the memory for doing so ahead. */
@NullMarked
package dev.inlay.internal.io;

import org.jspecify.annotations.NullMarked;
