/** The program being compiled, as plain records that know neither compiler. */
@NullMarked
package dev.inlay.processor.model;

import org.jspecify.annotations.NullMarked;
