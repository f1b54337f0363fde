/** Every rule that maps a type to Parquet. */
@NullMarked
package dev.inlay.processor.plan;

import org.jspecify.annotations.NullMarked;
