package dev.inlay.filter;

import java.util.List;
import java.util.function.Function;

/**
 * A map whose keys can be compared. A null one matches no test of its entries, and no negation of such a test.
 *
 * @param <R> the record at the root of the file
 * @param <K> the type of the keys
 * @param <V> the column of one value
 */
public sealed class MapColumn<R, K, V> extends FieldColumn implements ColumnOf<R> {
    private final ValueColumn<K> keys;
    private final V values;

    /** Creates the column with these names from the root down. Generated code calls this. */
    public MapColumn(List<String> path, ValueColumn<K> keys, V values) {
        super(path);
        this.keys = keys;
        this.values = values;
    }

    /** Matches rows whose map has this key. */
    public final FilterPredicate containsKey(K key) {
        return FilterPredicate.any(path(), keys.eq(key));
    }

    /** Matches rows whose map has this key, with a value that passes the test. */
    public final FilterPredicate has(K key, Function<? super V, FilterPredicate> test) {
        return FilterPredicate.any(path(), keys.eq(key).and(test.apply(values)));
    }

    /** Matches rows in which the value of any key passes the test. */
    public final FilterPredicate anyValue(Function<? super V, FilterPredicate> test) {
        return FilterPredicate.any(path(), test.apply(values));
    }

    /** A map of values that can be compared. */
    public static final class OfValues<R, K, T, V extends ValueColumn<T>> extends MapColumn<R, K, V> {
        /** Creates the column with these names from the root down. Generated code calls this. */
        public OfValues(List<String> path, ValueColumn<K> keys, V values) {
            super(path, keys, values);
        }

        /** Returns the value of one key. */
        public Lookup<T> get(K key) {
            return new Lookup<>(test -> has(key, test));
        }
    }

    /** The value of one key. A map that lacks the key matches neither test, and so matches their {@code not()}. */
    public static final class Lookup<T> {
        private final Function<Function<ValueColumn<T>, FilterPredicate>, FilterPredicate> has;

        private Lookup(Function<Function<ValueColumn<T>, FilterPredicate>, FilterPredicate> has) {
            this.has = has;
        }

        /** Matches rows in which the key has this value. */
        public FilterPredicate eq(T value) {
            return has.apply(column -> column.eq(value));
        }

        /** Matches rows in which the key has another value. */
        public FilterPredicate notEq(T value) {
            return has.apply(column -> column.notEq(value));
        }
    }
}
