package dev.inlay.annotations;

import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Marks the classes that Inlay generates, so that linters and coverage tools pass over them. */
@Documented
@Target(TYPE)
public @interface Generated {
    /** The tool that ran the processor: {@code "javac"} or {@code "ksp"}. */
    String value();
}
