/** The row groups of many files, in order and ahead of time. */
@NullMarked
package dev.inlay.internal.scan;

import org.jspecify.annotations.NullMarked;
