package dev.inlay.annotations;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.ElementType.RECORD_COMPONENT;

import java.lang.annotation.Documented;
import java.lang.annotation.Target;

/** Names and tunes the column of a component. */
@Documented
@Target({RECORD_COMPONENT, PARAMETER, FIELD, METHOD})
public @interface Column {
    /** The value of {@link #fieldId} for a column that has none. */
    int NO_FIELD_ID = -1;

    /** The column's name. By default, the component's name under the record's {@link Naming}. */
    String name() default "";

    /** Other names that the column has in files to be read. */
    String[] aliases() default {};

    /** The field id to write into the schema, as table formats need. */
    int fieldId() default NO_FIELD_ID;

    /** The encoding of the column's values. */
    ColumnEncoding encoding() default ColumnEncoding.AUTO;

    /** Whether to write a bloom filter, with which equality filters skip row groups. */
    boolean bloomFilter() default false;
}
