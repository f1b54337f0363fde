/** Jobs, and the threads that share them with the caller. */
@NullMarked
package dev.inlay.internal.work;

import org.jspecify.annotations.NullMarked;
