/** Filters bound to one file: what statistics, indexes, bloom filters and dictionaries rule out, and the test of each row. */
@NullMarked
package dev.inlay.internal.predicate;

import org.jspecify.annotations.NullMarked;
