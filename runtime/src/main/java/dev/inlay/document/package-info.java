/** Writes maps against a schema that is known only at run time, and reads any file back as maps. */
@NullMarked
package dev.inlay.document;

import org.jspecify.annotations.NullMarked;
