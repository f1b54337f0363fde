/** Small programs to copy. The docs quote them, and the build runs them. */
@NullMarked
package dev.inlay.samples;

import org.jspecify.annotations.NullMarked;
