/** Classes that were written for JPA and Lombok, and are stored as they are. */
@NullUnmarked
package dev.inlay.samples.billing;

import org.jspecify.annotations.NullUnmarked;
