/** Compression: one library for each codec, loaded when it is first used. */
@NullMarked
package dev.inlay.internal.codec;

import org.jspecify.annotations.NullMarked;
