/** Turns results into tables and a chart. */
@NullMarked
package dev.inlay.benchmarks.report;

import org.jspecify.annotations.NullMarked;
