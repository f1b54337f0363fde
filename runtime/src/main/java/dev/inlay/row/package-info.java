/** The values that rows hold. */
@NullMarked
package dev.inlay.row;

import org.jspecify.annotations.NullMarked;
