/** Schemas, and ways to name their fields. */
@NullMarked
package dev.inlay.schema;

import org.jspecify.annotations.NullMarked;
