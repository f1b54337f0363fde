/** Shows users' text so that it stays text. Depends on nothing else in Inlay. */
@NullMarked
package dev.inlay.text;

import org.jspecify.annotations.NullMarked;
