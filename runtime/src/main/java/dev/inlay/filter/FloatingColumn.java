package dev.inlay.filter;

import java.util.List;

/**
 * A column of {@code float} or {@code double}, which can also be compared with any plain number, as Java would.
 *
 * @param <T> the component's type
 */
public sealed class FloatingColumn<T extends Number> extends OrderedColumn<T> permits RecordColumns.Floating {
    /** Creates the column with these names from the root down. Generated code calls this. */
    public FloatingColumn(List<String> path) {
        super(path);
    }

    /** Matches rows whose value equals this one. */
    public FilterPredicate eq(double value) {
        return FilterPredicate.eq(path(), value);
    }

    /** Matches rows whose value differs from this one. */
    public FilterPredicate notEq(double value) {
        return FilterPredicate.notEq(path(), value);
    }

    /** Matches rows whose value is less than this one. */
    public FilterPredicate lt(double value) {
        return FilterPredicate.lt(path(), value);
    }

    /** Matches rows whose value is at most this one. */
    public FilterPredicate ltEq(double value) {
        return FilterPredicate.ltEq(path(), value);
    }

    /** Matches rows whose value is greater than this one. */
    public FilterPredicate gt(double value) {
        return FilterPredicate.gt(path(), value);
    }

    /** Matches rows whose value is at least this one. */
    public FilterPredicate gtEq(double value) {
        return FilterPredicate.gtEq(path(), value);
    }

    /** Matches rows whose value lies between these two, both included. */
    public FilterPredicate between(double least, double greatest) {
        return gtEq(least).and(ltEq(greatest));
    }
}
