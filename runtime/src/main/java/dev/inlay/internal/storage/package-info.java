/** Reading, writing and listing the files of a file system, and reading those of web servers and streams. */
@NullMarked
package dev.inlay.internal.storage;

import org.jspecify.annotations.NullMarked;
