/** What keeps writes to a file system whole: hidden files and their locks, syncs, and the journal of a commit. */
@NullMarked
package dev.inlay.internal.disk;

import org.jspecify.annotations.NullMarked;
