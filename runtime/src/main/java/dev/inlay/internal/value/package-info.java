/** What stored values mean: each conversion to and from a Java value, and each sort order, once. */
@NullMarked
package dev.inlay.internal.value;

import org.jspecify.annotations.NullMarked;
