package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** The unit of a {@code LocalTime}, {@code Instant}, {@code LocalDateTime} or {@code Duration} column. */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface Time {
    /** The unit that is written. Files in any unit are read. */
    TimePrecision unit();

    /** Whether digits finer than the unit are dropped. By default such a value is rejected. */
    boolean truncate() default false;
}
