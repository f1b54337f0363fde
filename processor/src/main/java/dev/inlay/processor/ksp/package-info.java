/** The KSP front end. Nothing here is loaded under javac. */
@NullMarked
package dev.inlay.processor.ksp;

import org.jspecify.annotations.NullMarked;
