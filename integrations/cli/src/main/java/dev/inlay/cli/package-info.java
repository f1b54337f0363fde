/** The {@code inlay} command. */
@NullMarked
package dev.inlay.cli;

import org.jspecify.annotations.NullMarked;
