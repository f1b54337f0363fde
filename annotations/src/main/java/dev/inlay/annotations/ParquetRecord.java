package dev.inlay.annotations;

import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/**
 * Generates a schema, a writer and a reader for a record, a class or a sealed type: for {@code Person}, the classes {@code
 * PersonSchema}, {@code PersonWriter} and {@code PersonReader} in the same package.
 *
 * <p>The settings also hold for the records nested in this one. A nested record needs no annotation; where it has one,
 * the settings that differ from the defaults override those around it.
 */
@Documented
@Target(TYPE)
public @interface ParquetRecord {
    /** The prefix of the generated classes. By default, the record's simple name. */
    String name() default "";

    /**
     * A class that you cannot annotate, to generate for in place of this interface, and in its package. The interface is
     * also a {@link Mixin} of that class.
     */
    Class<?> of() default Void.class;

    /** Interfaces that each annotate a class inside this one. */
    Class<?>[] mixins() default {};

    /** The engine that must be able to read the files. They bind to the same record with and without it. */
    Engine readBy() default Engine.ANY;

    /** How component names become column names. */
    Naming naming() default Naming.AS_DECLARED;

    /** The unit of times, timestamps and durations. {@link Time} overrides it for one component. */
    TimePrecision timeUnit() default TimePrecision.NANOS;

    /** Whether digits finer than the time unit are dropped. By default such a value is rejected. */
    boolean truncateTime() default false;

    /** Converters for every value of their type, at any depth. {@link Convert} overrides them for one component. */
    @SuppressWarnings("rawtypes") // The literal of a generic class is raw.
    Class<? extends Converter>[] converters() default {};

    /** Classes that are stored as if they were marked {@link Unwrapped}. */
    Class<?>[] unwrapped() default {};

    /**
     * Parquet files, or schemas in message syntax, that this record must be able to read, or it does not compile. They
     * are looked up in the folder that the processor option {@code inlay.schemaDir} names, and among the resources.
     */
    String[] reads() default {};

    /**
     * Columns of the {@link #reads} schemas that are no longer read, on purpose. Any other that nothing reads is taken
     * for a rename if a default fills in a component. A nested column is {@code "address.zip"}, also in a list or map.
     */
    String[] dropped() default {};

    /**
     * Enums that are stored by their constants' declared names, though another library's annotation gives them others.
     */
    Class<? extends Enum<?>>[] enumsAsDeclared() default {};

    /** A Parquet file or schema, looked up as {@link #reads} are, whose columns the generated schema must equal. */
    String writes() default "";
}
