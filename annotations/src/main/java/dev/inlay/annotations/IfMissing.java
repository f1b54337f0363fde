package dev.inlay.annotations;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Lets a file lack this component's column. The component is then null, an empty {@code Optional}, an empty collection
 * if it may not be null, or the literal given.
 */
@Documented
@Target({RECORD_COMPONENT, PARAMETER, FIELD, METHOD})
public @interface IfMissing {
    /** One literal of the stored type, such as {@code "3"}, {@code "RED"} or {@code "2031-03-04"}. */
    String[] value() default {};
}
