/** What the jobs of one read or write share. */
@NullMarked
package dev.inlay.internal.context;

import org.jspecify.annotations.NullMarked;
