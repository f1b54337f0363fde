/** Files, read settings, validity bitmaps and exceptions: what every other package speaks of. */
@NullMarked
package dev.inlay;

import org.jspecify.annotations.NullMarked;
