package dev.inlay.annotations;

import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Names the column in which a sealed type stores which of its variants a value is. */
@Documented
@Target(TYPE)
public @interface TypeColumn {
    /** The column's name. */
    String name() default "type";

    /** Other names that the column has in files to be read. */
    String[] aliases() default {};
}
