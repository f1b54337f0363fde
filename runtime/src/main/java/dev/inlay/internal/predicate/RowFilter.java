package dev.inlay.internal.predicate;

import dev.inlay.filter.FilterPredicate;
import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.schema.FieldPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A predicate bound to one file, with its negations pushed down to the fields. Immutable. */
public abstract class RowFilter {

    RowFilter() {}

    public static RowFilter bind(@Nullable FilterPredicate predicate, Target.Resolver columns) {
        return predicate == null ? Junction.ALL : bind(predicate, false, columns);
    }

    private static RowFilter bind(FilterPredicate predicate, boolean negated, Target.Resolver columns) {
        if (predicate instanceof FilterPredicate.Not not) {
            return bind(not.operand(), !negated, columns);
        } else if (predicate instanceof FilterPredicate.And and) {
            return junction(!negated, and.operands(), negated, columns);
        } else if (predicate instanceof FilterPredicate.Or or) {
            return junction(negated, or.operands(), negated, columns);
        } else if (predicate instanceof FilterPredicate.IsNull test) {
            Target target = columns.resolve(test.path());
            Field shown = target.field != null ? target.field : target.struct;
            return shown != null
                    ? new NullTest(outsideLists(shown), !negated)
                    : of(target == Target.UNKNOWN || (target.constant == null) != negated);
        } else if (predicate instanceof FilterPredicate.In in) {
            return comparison(in.path(), Operator.EQ, in.values(), negated, columns);
        }
        FilterPredicate.Comparison compared = (FilterPredicate.Comparison) predicate;
        return comparison(compared.path(), compared.operator(), List.of(compared.value()), negated, columns);
    }

    private static RowFilter junction(
            boolean all, List<FilterPredicate> operands, boolean negated, Target.Resolver columns) {
        List<RowFilter> parts = new ArrayList<>();
        Map<Field, List<ValueSet>> sets = new LinkedHashMap<>();
        boolean decided = false;
        for (FilterPredicate operand : operands) {
            RowFilter part = bind(operand, negated, columns);
            decided |= part == of(!all);
            if (part instanceof Condition condition) {
                sets.computeIfAbsent(condition.leaf, leaf -> new ArrayList<>()).add(condition.set);
            } else if (part != of(all)) {
                parts.add(part);
            }
        }
        // The conditions on one column become one, so that a range is tested in one pass.
        sets.forEach((leaf, each) -> parts.add(new Condition(leaf, ValueSet.inAtLeast(all ? each.size() : 1, each))));
        return decided
                ? of(!all)
                : parts.isEmpty() ? of(all) : parts.size() == 1 ? parts.get(0) : new Junction(all, parts);
    }

    /** Binds a comparison that holds for any of its operands. Only equality has more than one. */
    private static RowFilter comparison(
            FieldPath path, Operator operator, List<Object> operands, boolean negated, Target.Resolver columns) {
        Target target = columns.resolve(path);
        Field field = target.field;
        if (field == null) {
            boolean holds = false;
            for (int i = 0; target.constant != null && i < operands.size(); i++) {
                Object constant = target.constantLike(operands.get(i));
                if (constant == null) {
                    return of(false);
                }
                holds |= Constants.holds(path, constant, operator, operands.get(i));
            }
            boolean matches = target == Target.UNKNOWN || (target.constant != null && holds != negated);
            return matches && target.struct != null ? new NullTest(target.struct, false) : of(matches);
        }
        if (!outsideLists(field).isLeaf()) {
            throw new IllegalArgumentException("The filter compares " + path + ", which is " + field
                    + "; test it with isNull, or compare a column outside any list");
        }
        Operands stored = new Operands(path, field.type(), target.durationUnit);
        ValueSet set = operator == Operator.EQ ? stored.oneOf(operands) : stored.compared(operator, operands.get(0));
        return new Condition(field, negated ? set.complement() : set);
    }

    private static Field outsideLists(Field field) {
        if (field.repetition > 0) {
            throw new IllegalArgumentException("The filter tests " + field.path()
                    + ", which is inside a list or map and so has many values in a row; filter on another column");
        }
        return field;
    }

    private static RowFilter of(boolean matches) {
        return matches ? Junction.ALL : Junction.NONE;
    }

    public final boolean matchesNone() {
        return this == Junction.NONE;
    }

    public final boolean matchesAll() {
        return this == Junction.ALL;
    }

    /** Returns false if the footer alone rules out a row group. */
    abstract boolean mayMatch(RowGroupReader group);

    /** Returns the rows that the indexes, bloom filters and dictionaries leave in question. */
    abstract RowRanges candidates(Selector selector) throws IOException;

    /** Returns a new bitmap of the rows that match in the selector's current span. */
    abstract long[] test(Selector selector, int rows) throws IOException;
}
