package dev.inlay.filter;

import java.util.List;
import java.util.function.Function;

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

    /** A record's {@link FieldColumn}. */
    final class Field<R> extends FieldColumn implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Field(List<String> path) {
            super(path);
        }
    }

    /** A record's {@link ValueColumn}. */
    final class Value<R, T> extends ValueColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Value(List<String> path) {
            super(path);
        }

        /** Creates a column that stores what a function makes of each value. */
        public Value(List<String> path, Function<? super T, ?> toStored) {
            super(path, toStored);
        }
    }

    /** A record's {@link OrderedColumn}. */
    final class Ordered<R, T> extends OrderedColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Ordered(List<String> path) {
            super(path);
        }

        /** Creates a column that stores what a function makes of each value. */
        public Ordered(List<String> path, Function<? super T, ?> toStored) {
            super(path, toStored);
        }
    }

    /** A record's {@link IntegerColumn}. */
    final class Integral<R, T extends Number> extends IntegerColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Integral(List<String> path) {
            super(path);
        }
    }

    /** A record's {@link FloatingColumn}. */
    final class Floating<R, T extends Number> extends FloatingColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Floating(List<String> path) {
            super(path);
        }
    }
}
