/** The footer, page headers, indexes and bloom filters, to and from bytes. */
@NullMarked
package dev.inlay.internal.format;

import org.jspecify.annotations.NullMarked;
