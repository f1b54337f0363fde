package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;
import java.math.RoundingMode;

/** The digits of a {@code BigDecimal} or {@code BigInteger} column. */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface Decimal {
    /** The number of digits in all. */
    int precision();

    /** The number of digits after the point. */
    int scale() default 0;

    /** How to round a value with more digits after the point. By default such a value is rejected. */
    RoundingMode rounding() default RoundingMode.UNNECESSARY;
}
