package dev.inlay.internal.binding;

import dev.inlay.contract.Shape;
import dev.inlay.contract.Variant;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the enum constants in a filter into the text that a record's columns store. */
final class EnumOperands {
    private EnumOperands() {}

    /** Returns the predicate with its operands as the columns store them. */
    static FilterPredicate rewrite(Wanted record, FilterPredicate predicate) {
        if (predicate instanceof FilterPredicate.Elements elements) {
            Wanted list = find(record, elements.path());
            return list == null || !list.hasElements()
                    ? elements
                    : new FilterPredicate.Elements(elements.path(), elements.all(), rewrite(list, elements.test()));
        } else if (predicate instanceof FilterPredicate.Not not) {
            return rewrite(record, not.operand()).not();
        } else if (predicate instanceof FilterPredicate.And and) {
            return new FilterPredicate.And(
                    and.operands().stream().map(part -> rewrite(record, part)).toList());
        } else if (predicate instanceof FilterPredicate.Or or) {
            return new FilterPredicate.Or(
                    or.operands().stream().map(part -> rewrite(record, part)).toList());
        } else if (predicate instanceof FilterPredicate.In in) {
            return oneOf(shapeAt(record, in.path()), in.path(), in.values());
        } else if (predicate instanceof FilterPredicate.Comparison compared) {
            Shape shape = shapeAt(record, compared.path());
            return switch (compared.operator()) {
                case EQ -> oneOf(shape, compared.path(), List.of(compared.value()));
                case NOT_EQ ->
                    oneOf(shape, compared.path(), List.of(compared.value())).not();
                default ->
                    new FilterPredicate.Comparison(compared.path(), compared.operator(), stored(compared.value()));
            };
        }
        return predicate;
    }

    private static @Nullable Shape shapeAt(Wanted record, FieldPath path) {
        return find(record, path) instanceof WantedComponent found ? found.mapping.shape() : null;
    }

    private static @Nullable Wanted find(Wanted recordOrList, FieldPath path) {
        List<Wanted> chain = recordOrList.hasElements() ? recordOrList.findInElements(path) : recordOrList.find(path);
        return chain.isEmpty() ? null : chain.get(chain.size() - 1);
    }

    private static FilterPredicate oneOf(@Nullable Shape shape, FieldPath path, List<Object> operands) {
        List<Object> values = operands.stream().map(EnumOperands::stored).toList();
        if (!(shape instanceof Shape.Enumeration names)) {
            return new FilterPredicate.In(path, values);
        } else if (names.namesVariants()) {
            values = withAliases(names, values);
        }
        Object fallback = names.fallback();
        if (fallback != null && values.contains(stored(fallback))) {
            // The fallback is also every text that names no constant.
            List<Object> others = new ArrayList<>(names.constants().keySet());
            others.removeAll(new HashSet<>(values));
            return new FilterPredicate.In(path, others).not();
        }
        return new FilterPredicate.In(path, values);
    }

    /** Returns the names, and every other text that is read as one of their variants. */
    private static List<Object> withAliases(Shape.Enumeration names, List<Object> given) {
        Set<Object> texts = new LinkedHashSet<>(given);
        Set<Object> tags = new HashSet<>();
        for (Object name : given) {
            tags.add(names.constants().getOrDefault(name, name));
        }
        for (Map.Entry<String, Object> text : names.constants().entrySet()) {
            if (tags.contains(text.getValue())) {
                texts.add(text.getKey());
            }
        }
        return List.copyOf(texts);
    }

    static Object stored(Object operand) {
        if (operand instanceof Variant.Tag variant) {
            return variant.name();
        }
        return operand instanceof Enum<?> constant ? constant.name() : operand;
    }
}
