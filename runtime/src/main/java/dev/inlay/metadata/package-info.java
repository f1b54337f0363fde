/** The facts in a file's footer, and the vocabulary of Parquet's types. */
@NullMarked
package dev.inlay.metadata;

import org.jspecify.annotations.NullMarked;
