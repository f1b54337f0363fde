package dev.inlay.annotations;

import static java.lang.annotation.ElementType.ANNOTATION_TYPE;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * The enum constant, or the variant of a sealed type, to read for text that names none. By default such text is an
 * error. On a sealed type itself, it holds wherever that type is used.
 */
@Documented
@Target({ANNOTATION_TYPE, RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE, TYPE_USE})
public @interface IfUnknown {
    /** The name of the constant, or of a variant without fields. */
    String value();
}
