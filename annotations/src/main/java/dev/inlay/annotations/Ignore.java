package dev.inlay.annotations;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Gives a component no column. It is read as its Kotlin default if it has one, and otherwise as null, zero, false or an
 * empty {@code Optional}.
 */
@Documented
@Target({RECORD_COMPONENT, PARAMETER, FIELD, METHOD})
public @interface Ignore {}
