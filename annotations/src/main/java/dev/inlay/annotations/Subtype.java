package dev.inlay.annotations;

import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Names a variant of a sealed type. The group that holds its fields is named after it. */
@Documented
@Target(TYPE)
public @interface Subtype {
    /** The text that stands for the variant in the {@link TypeColumn}. By default, the class's simple name. */
    String name() default "";

    /** Other names that the variant has in files to be read. */
    String[] aliases() default {};
}
