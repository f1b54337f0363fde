/** Nesting: the logical tree of a schema, and the way from nested values to levels and back. */
@NullMarked
package dev.inlay.internal.dremel;

import org.jspecify.annotations.NullMarked;
