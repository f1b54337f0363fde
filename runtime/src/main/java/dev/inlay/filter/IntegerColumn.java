package dev.inlay.filter;

import java.util.List;

/**
 * A column of whole numbers, which can also be compared with a plain {@code int} or {@code long}.
 *
 * @param <T> the component's type
 */
public sealed class IntegerColumn<T extends Number> extends OrderedColumn<T> permits RecordColumns.Integral {
    /** Creates the column with these names from the root down. Generated code calls this. */
    public IntegerColumn(List<String> path) {
        super(path);
    }

    /** Matches rows whose value equals this one. */
    public FilterPredicate eq(long value) {
        return FilterPredicate.eq(path(), value);
    }

    /** Matches rows whose value differs from this one. */
    public FilterPredicate notEq(long value) {
        return FilterPredicate.notEq(path(), value);
    }

    /** Matches rows whose value is less than this one. */
    public FilterPredicate lt(long value) {
        return FilterPredicate.lt(path(), value);
    }

    /** Matches rows whose value is at most this one. */
    public FilterPredicate ltEq(long value) {
        return FilterPredicate.ltEq(path(), value);
    }

    /** Matches rows whose value is greater than this one. */
    public FilterPredicate gt(long value) {
        return FilterPredicate.gt(path(), value);
    }

    /** Matches rows whose value is at least this one. */
    public FilterPredicate gtEq(long value) {
        return FilterPredicate.gtEq(path(), value);
    }

    /** Matches rows whose value lies between these two, both included. */
    public FilterPredicate between(long least, long greatest) {
        return gtEq(least).and(ltEq(greatest));
    }
}
