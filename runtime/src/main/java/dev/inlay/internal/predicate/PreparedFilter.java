package dev.inlay.internal.predicate;

import dev.inlay.filter.FilterPredicate;
import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.internal.dremel.Field;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A predicate with its negations pushed down to the fields. It keeps the work that all files of a read can share. */
public abstract class PreparedFilter {
    PreparedFilter() {}

    /** Returns the filter for one file. Any thread may call this. */
    public abstract RowFilter bind(Target.Resolver columns);

    public static PreparedFilter of(FilterPredicate predicate) {
        return of(predicate, false);
    }

    private static PreparedFilter of(FilterPredicate predicate, boolean negated) {
        if (predicate instanceof FilterPredicate.Not not) {
            return of(not.operand(), !negated);
        } else if (predicate instanceof FilterPredicate.And and) {
            return new Several(!negated, and.operands(), negated);
        } else if (predicate instanceof FilterPredicate.Or or) {
            return new Several(negated, or.operands(), negated);
        } else if (predicate instanceof FilterPredicate.IsNull test) {
            return new Nullness(test.path(), !negated);
        } else if (predicate instanceof FilterPredicate.Elements elements) {
            return new Quantified(elements, negated);
        } else if (predicate instanceof FilterPredicate.In in) {
            return new Comparison(in.path(), Operator.EQ, in.values(), negated);
        }
        FilterPredicate.Comparison compared = (FilterPredicate.Comparison) predicate;
        boolean differs = compared.operator() == Operator.NOT_EQ;
        return new Comparison(
                compared.path(),
                differs ? Operator.EQ : compared.operator(),
                List.of(compared.value()),
                negated != differs);
    }

    static Field outsideLists(Field field, Target.Resolver columns) {
        if (field.repetition > columns.repetition()) {
            throw new IllegalArgumentException("The filter tests " + field.path()
                    + ", which is inside a list or map and so has many values in a row; test that with any or all");
        }
        return field;
    }

    private static final class Nullness extends PreparedFilter {
        private final FieldPath path;
        private final boolean wantsNull;

        Nullness(FieldPath path, boolean wantsNull) {
            this.path = path;
            this.wantsNull = wantsNull;
        }

        @Override
        public RowFilter bind(Target.Resolver columns) {
            Target target = columns.resolve(path);
            Field shown = target.field != null ? target.field : target.struct;
            return shown != null
                    ? new NullTest(outsideLists(shown, columns), wantsNull)
                    : RowFilter.of(target == Target.UNKNOWN || (target.constant == null) == wantsNull);
        }
    }

    private static final class Quantified extends PreparedFilter {
        private final FilterPredicate.Elements elements;
        private final boolean negated;
        private final PreparedFilter test;

        Quantified(FilterPredicate.Elements elements, boolean negated) {
            this.elements = elements;
            this.negated = negated;
            test = PreparedFilter.of(elements.test());
        }

        @Override
        public RowFilter bind(Target.Resolver columns) {
            Target target = columns.resolve(elements.path());
            if (target.field != null && target.elements != null) {
                Field list = outsideLists(target.field, columns);
                return new ElementTest(list, test.bind(target.elements), elements.all(), negated);
            } else if (target.field != null || (target.constant != null && !(target.constant instanceof List))) {
                throw new IllegalArgumentException("The filter tests the elements of " + elements.path()
                        + ", which is no list or map of the record or schema; compare it, or add it to the record");
            }
            // A list that a file lacks is null or empty.
            boolean matches = target == Target.UNKNOWN || (target.constant != null && elements.all() != negated);
            return matches && target.struct != null ? new NullTest(target.struct, false) : RowFilter.of(matches);
        }
    }

    private static final class Several extends PreparedFilter {
        /** A larger set is shared by the files as it is, because merging it anew for each would cost more. */
        private static final int MOST_MERGED_EDGES = 64;

        private final boolean all;
        private final List<PreparedFilter> terms = new ArrayList<>();

        Several(boolean all, List<FilterPredicate> operands, boolean negated) {
            this.all = all;
            Map<FieldPath, Comparison> lists = new HashMap<>();
            for (FilterPredicate operand : operands) {
                PreparedFilter term = PreparedFilter.of(operand, negated);
                // Equalities with one field become one list of values, to be in or to be outside.
                if (term instanceof Comparison equal && equal.operator == Operator.EQ && equal.negated == all) {
                    Comparison first = lists.putIfAbsent(equal.path, equal);
                    if (first != null) {
                        first.operands.addAll(equal.operands);
                        continue;
                    }
                }
                terms.add(term);
            }
        }

        @Override
        public RowFilter bind(Target.Resolver columns) {
            List<RowFilter> parts = new ArrayList<>();
            List<RowFilter> large = new ArrayList<>(0);
            Map<Field, List<ValueSet>> sets = new LinkedHashMap<>();
            boolean decided = false;
            for (PreparedFilter term : terms) {
                RowFilter part = term.bind(columns);
                decided |= part == RowFilter.of(!all);
                if (part instanceof Condition condition && condition.set.edges.length > MOST_MERGED_EDGES) {
                    large.add(part);
                } else if (part instanceof Condition condition) {
                    sets.computeIfAbsent(condition.leaf, leaf -> new ArrayList<>())
                            .add(condition.set);
                } else if (part != RowFilter.of(all)) {
                    parts.add(part);
                }
            }
            // The conditions on one column become one, so that a range is tested in one pass.
            sets.forEach((leaf, each) ->
                    parts.add(new Condition(leaf, ValueSet.inAtLeast(all ? each.size() : 1, each))));
            parts.addAll(large);
            return decided
                    ? RowFilter.of(!all)
                    : parts.isEmpty() ? RowFilter.of(all) : parts.size() == 1 ? parts.get(0) : new Junction(all, parts);
        }
    }
}
