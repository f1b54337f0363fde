package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Stores a whole number in an unsigned column. The value is kept, never the bits, so a negative number is rejected. For
 * the whole range of a column use a wider type: {@code @Unsigned(bits = 32) long}, or {@code @Unsigned BigInteger} for 64
 * bits.
 */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface Unsigned {
    /** The column's width: 8, 16, 32 or 64. By default, the width of the Java type. */
    int bits() default 0;
}
