/** Times one case, and checks its answers. */
@NullMarked
package dev.inlay.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
