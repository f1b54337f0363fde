package dev.inlay.filter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column whose values can be tested for equality. A null in the file matches no comparison.
 *
 * @param <T> the component's type
 */
public sealed class ValueColumn<T> extends FieldColumn permits OrderedColumn, RecordColumns.Value {
    private final @Nullable Function<? super T, ?> toStored;

    /** Creates a column whose values are stored as they are. Generated code calls this. */
    public ValueColumn(List<String> path) {
        this(path, null);
    }

    /** Creates a column that stores what a function makes of each value. Generated code calls this. */
    public ValueColumn(List<String> path, @Nullable Function<? super T, ?> toStored) {
        super(path);
        this.toStored = toStored;
    }

    /** Matches rows whose value equals this one. */
    public final FilterPredicate eq(T value) {
        return FilterPredicate.eq(path(), stored(value));
    }

    /** Matches rows whose value differs from this one. */
    public final FilterPredicate notEq(T value) {
        return FilterPredicate.notEq(path(), stored(value));
    }

    /** Matches rows whose value equals one of these. */
    public final FilterPredicate in(Collection<? extends T> values) {
        List<Object> stored = new ArrayList<>();
        for (T value : values) {
            stored.add(stored(value));
        }
        return FilterPredicate.in(path(), stored);
    }

    /** Matches rows whose value equals one of these. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final FilterPredicate in(T... values) {
        return in(Arrays.asList(values));
    }

    /** The same as {@code in}, which is a keyword in Kotlin. */
    public final FilterPredicate isIn(Collection<? extends T> values) {
        return in(values);
    }

    /** The same as {@code in}, which is a keyword in Kotlin. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final FilterPredicate isIn(T... values) {
        return in(Arrays.asList(values));
    }

    final Object stored(@Nullable T value) {
        Object stored = value == null || toStored == null ? value : toStored.apply(value);
        if (stored == null) {
            throw new IllegalArgumentException("A comparison of " + this + " with null never matches; use isNull");
        }
        return stored;
    }
}
