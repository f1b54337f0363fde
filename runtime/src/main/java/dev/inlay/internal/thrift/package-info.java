/** Thrift's compact protocol. */
@NullMarked
package dev.inlay.internal.thrift;

import org.jspecify.annotations.NullMarked;
