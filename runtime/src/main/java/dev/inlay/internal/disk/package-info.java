/** Creating folders, and taking them back. */
@NullMarked
package dev.inlay.internal.disk;

import org.jspecify.annotations.NullMarked;
