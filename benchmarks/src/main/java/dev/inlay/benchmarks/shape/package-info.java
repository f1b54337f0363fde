/** The seeded data. A shape is a record and a way to draw its rows; every contender's code follows from the record. */
@NullMarked
package dev.inlay.benchmarks.shape;

import org.jspecify.annotations.NullMarked;
