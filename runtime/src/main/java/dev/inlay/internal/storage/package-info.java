/** Reading, writing and listing the files of a file system. */
@NullMarked
package dev.inlay.internal.storage;

import org.jspecify.annotations.NullMarked;
