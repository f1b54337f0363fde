/** The command line: chooses the cases, runs each contender in its own JVM and keeps the results. */
@NullMarked
package dev.inlay.benchmarks;

import org.jspecify.annotations.NullMarked;
