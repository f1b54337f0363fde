/** Fetching the bytes of a file. */
@NullMarked
package dev.inlay.internal.io;

import org.jspecify.annotations.NullMarked;
