/** Writes plans as source code. */
@NullMarked
package dev.inlay.processor.emit;

import org.jspecify.annotations.NullMarked;
