package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Stores a {@code float} in two bytes, as FLOAT16. */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface HalfFloat {
    /** Whether a value is rounded to the nearest FLOAT16. By default one that does not fit exactly is rejected. */
    boolean round() default false;
}
