/** Runs the steps from model to generated files, for either front end. */
@NullMarked
package dev.inlay.processor;

import org.jspecify.annotations.NullMarked;
