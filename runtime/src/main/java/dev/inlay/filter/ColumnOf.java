package dev.inlay.filter;

/**
 * A column that knows its record, so that a filter in Kotlin can be held to the record that is read. Generated code
 * makes these.
 *
 * @param <R> the record at the root of the file
 */
public interface ColumnOf<R> {
    /** Matches rows in which this field, or a record around it, is null. */
    FilterPredicate isNull();

    /** Matches rows in which this field has a value. */
    FilterPredicate isNotNull();
}
