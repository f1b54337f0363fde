package dev.inlay.filter;

import java.util.List;
import java.util.function.Function;

/**
 * A list, set or array. A null one matches no test of its elements, and no negation of such a test.
 *
 * @param <R> the record at the root of the file
 * @param <E> the column of one element
 */
public sealed class ListColumn<R, E> extends FieldColumn implements ColumnOf<R> {
    final E element;

    /** Creates the column with these names from the root down. Generated code calls this. */
    public ListColumn(List<String> path, E element) {
        super(path);
        this.element = element;
    }

    /** Matches rows in which one element passes the whole test. */
    public final FilterPredicate any(Function<? super E, FilterPredicate> test) {
        return FilterPredicate.any(path(), test.apply(element));
    }

    /** Matches rows in which every element passes the test, as those of an empty list do. */
    public final FilterPredicate all(Function<? super E, FilterPredicate> test) {
        return FilterPredicate.all(path(), test.apply(element));
    }

    /** A list of values that can be compared. */
    public static final class OfValues<R, T, E extends ValueColumn<T>> extends ListColumn<R, E> {
        /** Creates the column with these names from the root down. Generated code calls this. */
        public OfValues(List<String> path, E element) {
            super(path, element);
        }

        /** Matches rows in which an element equals this value. */
        public FilterPredicate contains(T value) {
            return FilterPredicate.any(path(), element.eq(value));
        }
    }
}
