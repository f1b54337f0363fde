/** The javac front end. */
@NullMarked
package dev.inlay.processor.javac;

import org.jspecify.annotations.NullMarked;
