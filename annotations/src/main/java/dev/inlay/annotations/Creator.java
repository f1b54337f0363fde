package dev.inlay.annotations;

import static java.lang.annotation.ElementType.CONSTRUCTOR;
import static java.lang.annotation.ElementType.METHOD;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Chooses how a Java class is made when it is read: by this constructor, static factory, or method that gives a builder. */
@Documented
@Target({CONSTRUCTOR, METHOD})
public @interface Creator {}
