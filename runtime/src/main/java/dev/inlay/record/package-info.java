/** What generated writers and readers stand on, and what generic code over record types uses. */
@NullMarked
package dev.inlay.record;

import org.jspecify.annotations.NullMarked;
