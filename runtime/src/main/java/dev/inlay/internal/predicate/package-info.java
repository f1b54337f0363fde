/** Binds predicates to a file's columns, prunes by the file's indexes, and selects rows. */
@NullMarked
package dev.inlay.internal.predicate;

import org.jspecify.annotations.NullMarked;
