/** The catalogue of compile errors. */
@NullMarked
package dev.inlay.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
