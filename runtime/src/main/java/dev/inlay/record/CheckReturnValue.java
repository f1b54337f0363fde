package dev.inlay.record;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method that does nothing but return its result. Linters and IDEs know this annotation by its name. */
@Documented
@Target(ElementType.METHOD)
@interface CheckReturnValue {}
