/** Dense values and levels, to and from the bytes of a page. */
@NullMarked
package dev.inlay.internal.encoding;

import org.jspecify.annotations.NullMarked;
