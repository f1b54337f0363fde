/** Describes a record type to the runtime. Generated code and the processor call this package; applications need not. */
@NullMarked
package dev.inlay.contract;

import org.jspecify.annotations.NullMarked;
