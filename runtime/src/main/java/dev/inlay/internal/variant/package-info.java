/** The binary form of a VARIANT value, to and from maps, lists and scalars. */
@NullMarked
package dev.inlay.internal.variant;

import org.jspecify.annotations.NullMarked;
