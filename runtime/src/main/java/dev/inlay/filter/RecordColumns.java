package dev.inlay.filter;

import java.util.List;
import java.util.function.Function;

/**
 * The kinds of {@link ColumnOf} that generated code makes. They stand apart from it, since a generated class would
 * inherit their names, which would hide a user's {@code Field} or {@code Value}.
 */
public final class RecordColumns {
    private RecordColumns() {}

    /** A record's {@link FieldColumn}. */
    public static final class Field<R> extends FieldColumn implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Field(List<String> path) {
            super(path);
        }
    }

    /** A record's {@link ValueColumn}. */
    public static final class Value<R, T> extends ValueColumn<T> implements ColumnOf<R> {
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
    public static final class Ordered<R, T> extends OrderedColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Ordered(List<String> path) {
            super(path);
        }

        /** Creates a column that stores what a function makes of each value. */
        public Ordered(List<String> path, Function<? super T, ?> toStored) {
            super(path, toStored);
        }
    }

    /** A record's column of text. */
    public static final class Text<R> extends OrderedColumn<String> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Text(List<String> path) {
            super(path);
        }

        /** Matches rows whose text starts with this. */
        public FilterPredicate startsWith(String prefix) {
            return FilterPredicate.startsWith(path(), prefix);
        }
    }

    /** A record's {@link IntegerColumn}. */
    public static final class Integral<R, T extends Number> extends IntegerColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Integral(List<String> path) {
            super(path);
        }
    }

    /** A record's {@link FloatingColumn}. */
    public static final class Floating<R, T extends Number> extends FloatingColumn<T> implements ColumnOf<R> {
        /** Creates the column with these names from the root down. */
        public Floating(List<String> path) {
            super(path);
        }
    }
}
