package dev.inlay.filter;

import dev.inlay.schema.FieldPath;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Selects rows, exactly. As in SQL, a comparison with a null never matches, and neither does its negation. Floats
 * compare as IEEE 754 does, and strings as UTF-8 bytes.
 *
 * <p>A path is dot-separated, or a list of names where a name holds a dot. A value has the Java type that the reader
 * returns for the column, but any number serves for a numeric column.
 *
 * <p>A chain of {@code and}s, or of {@code or}s, may have any length. They may nest in each other 100 levels deep, and
 * a deeper filter is refused as it is built.
 */
public sealed interface FilterPredicate extends Serializable {
    /** Matches rows whose value equals this one. */
    static FilterPredicate eq(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.EQ, value);
    }

    /** Matches rows whose value equals this one. */
    static FilterPredicate eq(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.EQ, value);
    }

    /** Matches rows whose value differs from this one. */
    static FilterPredicate notEq(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.NOT_EQ, value);
    }

    /** Matches rows whose value differs from this one. */
    static FilterPredicate notEq(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.NOT_EQ, value);
    }

    /** Matches rows whose value is less than this one. */
    static FilterPredicate lt(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.LT, value);
    }

    /** Matches rows whose value is less than this one. */
    static FilterPredicate lt(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.LT, value);
    }

    /** Matches rows whose value is at most this one. */
    static FilterPredicate ltEq(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.LT_EQ, value);
    }

    /** Matches rows whose value is at most this one. */
    static FilterPredicate ltEq(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.LT_EQ, value);
    }

    /** Matches rows whose value is greater than this one. */
    static FilterPredicate gt(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.GT, value);
    }

    /** Matches rows whose value is greater than this one. */
    static FilterPredicate gt(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.GT, value);
    }

    /** Matches rows whose value is at least this one. */
    static FilterPredicate gtEq(String path, Object value) {
        return new Comparison(FieldPath.dotted(path), Operator.GT_EQ, value);
    }

    /** Matches rows whose value is at least this one. */
    static FilterPredicate gtEq(List<String> path, Object value) {
        return new Comparison(FieldPath.of(path), Operator.GT_EQ, value);
    }

    /** Matches rows whose value equals one of these. */
    static FilterPredicate in(String path, Object... values) {
        return in(path, Arrays.asList(values));
    }

    /** Matches rows whose value equals one of these. */
    static FilterPredicate in(String path, Collection<?> values) {
        return new In(FieldPath.dotted(path), new ArrayList<>(values));
    }

    /** Matches rows whose value equals one of these. */
    static FilterPredicate in(List<String> path, Collection<?> values) {
        return new In(FieldPath.of(path), new ArrayList<>(values));
    }

    /** Matches rows in which the field, or a struct above it, is null. */
    static FilterPredicate isNull(String path) {
        return new IsNull(FieldPath.dotted(path));
    }

    /** Matches rows in which the field, or a struct above it, is null. */
    static FilterPredicate isNull(List<String> path) {
        return new IsNull(FieldPath.of(path));
    }

    /** Matches rows in which the field has a value. */
    static FilterPredicate isNotNull(String path) {
        return not(isNull(path));
    }

    /** Matches rows in which the field has a value. */
    static FilterPredicate isNotNull(List<String> path) {
        return not(isNull(path));
    }

    /** Matches rows whose text starts with this. */
    static FilterPredicate startsWith(String path, String prefix) {
        return startsWith(FieldPath.dotted(path), prefix);
    }

    /** Matches rows whose text starts with this. */
    static FilterPredicate startsWith(List<String> path, String prefix) {
        return startsWith(FieldPath.of(path), prefix);
    }

    /** A range, since UTF-8 sorts as code points do. */
    private static FilterPredicate startsWith(FieldPath path, String prefix) {
        FilterPredicate from = new Comparison(path, Operator.GT_EQ, prefix);
        int[] points = prefix.codePoints().toArray();
        for (int last = points.length - 1; last >= 0; last--) {
            if (points[last] < Character.MAX_CODE_POINT) {
                points[last] =
                        points[last] + 1 == Character.MIN_SURROGATE ? Character.MAX_SURROGATE + 1 : points[last] + 1;
                return from.and(new Comparison(path, Operator.LT, new String(points, 0, last + 1)));
            }
        }
        return from;
    }

    /** Matches rows whose list has an element that equals this value. */
    static FilterPredicate contains(String path, Object value) {
        return any(path, eq("element", value));
    }

    /** Matches rows in which one element of a list or map passes the whole test. See {@link Elements}. */
    static FilterPredicate any(String path, FilterPredicate test) {
        return new Elements(FieldPath.dotted(path), false, test);
    }

    /** Matches rows in which one element of a list or map passes the whole test. See {@link Elements}. */
    static FilterPredicate any(List<String> path, FilterPredicate test) {
        return new Elements(FieldPath.of(path), false, test);
    }

    /** Matches rows in which every element of a list or map passes the test. See {@link Elements}. */
    static FilterPredicate all(String path, FilterPredicate test) {
        return new Elements(FieldPath.dotted(path), true, test);
    }

    /** Matches rows in which every element of a list or map passes the test. See {@link Elements}. */
    static FilterPredicate all(List<String> path, FilterPredicate test) {
        return new Elements(FieldPath.of(path), true, test);
    }

    /** Matches rows that match all of these. */
    static FilterPredicate and(FilterPredicate... operands) {
        return new And(List.of(operands));
    }

    /** Matches rows that match this and the other. */
    default FilterPredicate and(FilterPredicate other) {
        return new And(List.of(this, other));
    }

    /** Matches rows that match any of these. */
    static FilterPredicate or(FilterPredicate... operands) {
        return new Or(List.of(operands));
    }

    /** Matches rows that match this or the other. */
    default FilterPredicate or(FilterPredicate other) {
        return new Or(List.of(this, other));
    }

    /** Matches rows for which the operand is false. */
    @SuppressWarnings("AmbiguousMethodReference") // Both spellings read naturally.
    static FilterPredicate not(FilterPredicate operand) {
        return new Not(operand);
    }

    /** Matches rows for which this is false. */
    @SuppressWarnings("AmbiguousMethodReference")
    default FilterPredicate not() {
        return new Not(this);
    }

    private static Object operand(FieldPath path, @Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException("A comparison of " + path + " with null never matches; use isNull");
        }
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    /** How a {@link Comparison} compares. */
    enum Operator {
        EQ,
        NOT_EQ,
        LT,
        LT_EQ,
        GT,
        GT_EQ
    }

    /** A field compared with a value. */
    record Comparison(FieldPath path, Operator operator, Object value) implements FilterPredicate {
        /** Refuses null. */
        public Comparison {
            value = operand(path, value);
        }
    }

    /** A field that equals one of several values. */
    record In(FieldPath path, List<Object> values) implements FilterPredicate {
        /** Refuses null. */
        public In {
            values = values.stream().map(value -> operand(path, value)).toList();
        }
    }

    /** A field that is null. */
    record IsNull(FieldPath path) implements FilterPredicate {}

    /**
     * A list or map of which any element passes a test, or all do. The test's paths start with {@code element} in a
     * list, and with {@code key} or {@code value} in a map. A null list matches neither this nor its negation.
     */
    record Elements(FieldPath path, boolean all, FilterPredicate test) implements FilterPredicate {}

    /** All of the operands. */
    record And(List<FilterPredicate> operands) implements FilterPredicate {
        /** Replaces an operand that is itself an {@code And} with its operands. */
        public And {
            operands = new Terms(And.class, operands);
        }
    }

    /** Any of the operands. */
    record Or(List<FilterPredicate> operands) implements FilterPredicate {
        /** Replaces an operand that is itself an {@code Or} with its operands. */
        public Or {
            operands = new Terms(Or.class, operands);
        }
    }

    /** The opposite of the operand. */
    record Not(FilterPredicate operand) implements FilterPredicate {
        /** Drops a double negation from the operand. */
        public Not {
            if (operand instanceof Not once && once.operand instanceof Not twice) {
                operand = twice.operand;
            }
        }
    }
}
