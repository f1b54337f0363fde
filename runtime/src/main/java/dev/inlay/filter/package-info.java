/** Predicates that select rows. */
@NullMarked
package dev.inlay.filter;

import org.jspecify.annotations.NullMarked;
