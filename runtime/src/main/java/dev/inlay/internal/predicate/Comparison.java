package dev.inlay.internal.predicate;

import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comparison that holds for any of its operands, of which only equality has several. They are converted once. */
final class Comparison extends PreparedFilter {
    private record Converted(Condition condition, @Nullable TimeUnit unit) {}

    final FieldPath path;
    final Operator operator;
    final List<Object> operands;
    final boolean negated;

    /** One for each type that the field has had in a file. */
    private final List<Converted> converted = new ArrayList<>(1);

    private @Nullable List<List<Object>> runs;

    Comparison(FieldPath path, Operator operator, List<Object> operands, boolean negated) {
        this.path = path;
        this.operator = operator;
        this.operands = new ArrayList<>(operands);
        this.negated = negated;
    }

    @Override
    public RowFilter bind(Target.Resolver columns) {
        Target target = columns.resolve(path);
        Field field = target.field;
        if (field == null) {
            boolean matches = target == Target.UNKNOWN || (target.constant != null && matchesConstant(target));
            return matches && target.struct != null ? new NullTest(target.struct, false) : RowFilter.of(matches);
        }
        if (!outsideLists(field, columns).isLeaf()) {
            throw new IllegalArgumentException("The filter compares " + path + ", which is " + field
                    + "; test it with isNull, any or all, or compare a column in it");
        }
        return condition(field, target.durationUnit);
    }

    private synchronized Condition condition(Field leaf, @Nullable TimeUnit unit) {
        for (Converted known : converted) {
            if (known.unit == unit && known.condition.leaf.type().isSameAs(leaf.type())) {
                return new Condition(leaf, known.condition);
            }
        }
        Operands stored = new Operands(path, leaf.type(), unit);
        ValueSet set = operator == Operator.EQ ? stored.oneOf(operands) : stored.compared(operator, operands.get(0));
        Condition condition = new Condition(leaf, negated ? set.complement() : set);
        converted.add(new Converted(condition, unit));
        return condition;
    }

    private boolean matchesConstant(Target target) {
        boolean holds = false;
        for (List<Object> run : runs()) {
            Object constant = target.constantLike(run.get(0));
            if (constant == null) {
                return false;
            }
            holds |= Constants.holds(path, constant, operator, Constants.closest(path, constant, run));
        }
        return holds != negated;
    }

    private synchronized List<List<Object>> runs() {
        if (runs == null) {
            runs = Constants.sortedRuns(path, operands);
        }
        return runs;
    }
}
