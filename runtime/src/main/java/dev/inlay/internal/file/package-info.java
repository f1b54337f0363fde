/** Row groups on their way to and from a file, and the jobs that threads share among them. */
@NullMarked
package dev.inlay.internal.file;

import org.jspecify.annotations.NullMarked;
