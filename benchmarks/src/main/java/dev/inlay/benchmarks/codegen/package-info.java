/** Writes out, at build time, the by-index code that a user of each row API would write for each shape. */
@NullMarked
package dev.inlay.benchmarks.codegen;

import org.jspecify.annotations.NullMarked;
