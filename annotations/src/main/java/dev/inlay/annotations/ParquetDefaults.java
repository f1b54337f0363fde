package dev.inlay.annotations;

import static java.lang.annotation.ElementType.MODULE;
import static java.lang.annotation.ElementType.PACKAGE;
import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Gives the settings of {@link ParquetRecord} once: on a module or a package, for the annotated records in it, or on an
 * annotation of your own, for whatever bears that. What is stated nearer to the record wins, and lists add up.
 */
@Documented
@Target({MODULE, PACKAGE, TYPE})
public @interface ParquetDefaults {
    /** See {@link ParquetRecord#readBy}. */
    Engine readBy() default Engine.ANY;

    /** See {@link ParquetRecord#naming}. */
    Naming naming() default Naming.AS_DECLARED;

    /** See {@link ParquetRecord#timeUnit}. */
    TimePrecision timeUnit() default TimePrecision.NANOS;

    /** See {@link ParquetRecord#truncateTime}. */
    boolean truncateTime() default false;

    /** See {@link ParquetRecord#converters}. */
    @SuppressWarnings("rawtypes") // The literal of a generic class is raw.
    Class<? extends Converter>[] converters() default {};

    /** See {@link ParquetRecord#unwrapped}. */
    Class<?>[] unwrapped() default {};

    /** See {@link ParquetRecord#enumsAsDeclared}. */
    Class<? extends Enum<?>>[] enumsAsDeclared() default {};
}
