package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Stores a {@code byte[]} as FIXED_LEN_BYTE_ARRAY. A value of another length is rejected. */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface FixedLength {
    /** The number of bytes. */
    int value();
}
