/**
 * Describes a record type to the runtime. Generated code and the processor call this package; applications should not,
 * because it may change with {@link dev.inlay.contract.Contract#VERSION}.
 */
@NullMarked
package dev.inlay.contract;

import org.jspecify.annotations.NullMarked;
