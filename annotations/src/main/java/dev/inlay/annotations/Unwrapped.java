package dev.inlay.annotations;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Stores a class with one field as that field, and not as a group. It stands on the class, or on one use of it.
 *
 * <p>The value is got from the field or its getter. An instance is made by the constructor that takes the value, or
 * else by the one static or companion function that does.
 */
@Documented
@Target({TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface Unwrapped {
    /** The name of the function that makes an instance, where there is a choice. */
    String factory() default "";
}
