/** Each library, driven through its fastest API for each job. */
@NullMarked
package dev.inlay.benchmarks.contender;

import org.jspecify.annotations.NullMarked;
