/** Whole programs that write and read ten rows, to be timed from the start of the JVM to its exit. */
@NullMarked
package dev.inlay.benchmarks.cold;

import org.jspecify.annotations.NullMarked;
