package dev.inlay.annotations;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;
import static java.lang.annotation.ElementType.TYPE_USE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** The enum constant to read for text that names none. By default such text is an error. */
@Documented
@Target({RECORD_COMPONENT, PARAMETER, FIELD, METHOD, TYPE_USE})
public @interface IfUnknown {
    /** The constant's name. */
    String value();
}
