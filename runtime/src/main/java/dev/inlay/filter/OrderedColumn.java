package dev.inlay.filter;

import java.util.List;
import java.util.function.Function;

/**
 * A column whose values have an order: that of what is stored, for a converted type.
 *
 * @param <T> the component's type
 */
public sealed class OrderedColumn<T> extends ValueColumn<T>
        permits IntegerColumn, FloatingColumn, RecordColumns.Ordered, RecordColumns.Text {
    /** Creates a column whose values are stored as they are. Generated code calls this. */
    public OrderedColumn(List<String> path) {
        super(path);
    }

    /** Creates a column that stores what a function makes of each value. Generated code calls this. */
    public OrderedColumn(List<String> path, Function<? super T, ?> toStored) {
        super(path, toStored);
    }

    /** Matches rows whose value is less than this one. */
    public final FilterPredicate lt(T value) {
        return FilterPredicate.lt(path(), stored(value));
    }

    /** Matches rows whose value is at most this one. */
    public final FilterPredicate ltEq(T value) {
        return FilterPredicate.ltEq(path(), stored(value));
    }

    /** Matches rows whose value is greater than this one. */
    public final FilterPredicate gt(T value) {
        return FilterPredicate.gt(path(), stored(value));
    }

    /** Matches rows whose value is at least this one. */
    public final FilterPredicate gtEq(T value) {
        return FilterPredicate.gtEq(path(), stored(value));
    }

    /** Matches rows whose value lies between these two, both included. */
    public final FilterPredicate between(T least, T greatest) {
        return gtEq(least).and(ltEq(greatest));
    }
}
