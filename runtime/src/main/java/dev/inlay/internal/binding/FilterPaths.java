package dev.inlay.internal.binding;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.value.Numbers;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a filter follow a record's binding: its paths name components, and its operands are their values. */
final class FilterPaths {
    private FilterPaths() {}

    /** Returns the components that a path names, by their columns or else by their own names; or none. */
    private static List<Component> components(Mapping record, FieldPath path) {
        List<Component> byColumn = search(record, path, true, List.of());
        return byColumn.isEmpty() ? search(record, path, false, List.of()) : byColumn;
    }

    private static List<Component> search(Mapping owner, FieldPath path, boolean byColumn, List<Component> above) {
        List<Component> found = List.of();
        for (Component component : owner.shape() instanceof Shape.Struct struct ? struct.components() : found) {
            List<Component> chain = new ArrayList<>(above);
            chain.add(component);
            if (path.matches(chain.stream()
                    .map(step -> byColumn ? step.column() : step.name())
                    .toList())) {
                return chain;
            }
            found = found.isEmpty() ? search(component.mapping(), path, byColumn, chain) : found;
        }
        return found;
    }

    /** Finds a path in a file, or with no root, in a file that is not open and of which only the folders are known. */
    static Target resolve(Mapping record, FieldPath path, @Nullable Field root, Partitions partitions) {
        List<Component> chain = components(record, path);
        String key = partitions.keyOf(chain.size() == 1 ? chain.get(0).columnNames() : List.of(path.toString()));
        if (root == null) {
            try {
                return key == null ? Target.UNKNOWN : partition(chain, partitions, key);
            } catch (IllegalArgumentException leftToTheBinding) {
                return Target.UNKNOWN;
            }
        } else if (chain.isEmpty()) {
            return key != null && root.find(path).isEmpty()
                    ? partitions.untyped(key)
                    : Target.stored(root.findOne(path));
        }
        Field field = root;
        Mapping owner = record;
        for (Component component : chain) {
            if (field.isLeaf()) {
                return Target.NULL;
            }
            List<Field> found = Binder.find((Shape.Struct) owner.shape(), component, field);
            if (found.isEmpty()) {
                return key != null
                        ? partition(chain, partitions, key)
                        : absent(component, chain, path).within(field);
            }
            field = found.get(0);
            owner = component.mapping();
        }
        return Target.stored(field).counting(durationUnit(owner));
    }

    private static Target partition(List<Component> chain, Partitions partitions, String key) {
        if (chain.isEmpty()) {
            return partitions.untyped(key);
        }
        Mapping mapping = chain.get(chain.size() - 1).mapping();
        Object value = partitions.parse(key, mapping);
        return value == null ? Target.NULL : constant(mapping, value);
    }

    /** Returns whether a file stores the column that a path starts in. */
    static boolean isStored(Mapping record, FieldPath path, Field root) {
        List<Component> chain = components(record, path);
        return !(chain.isEmpty() ? root.find(path) : Binder.find((Shape.Struct) record.shape(), chain.get(0), root))
                .isEmpty();
    }

    private static Target absent(Component component, List<Component> chain, FieldPath path) {
        Mapping mapping = component.mapping();
        return switch (component.absence()) {
            case LITERAL -> constant(mapping, Literals.parse(mapping, component.literal()));
            case DEFAULTED ->
                throw new IllegalArgumentException(
                        "The filter tests " + path
                                + ", which a file lacks and whose Kotlin default is known only to the constructor; give it @IfMissing");
            default ->
                mapping.isNullable() || component != chain.get(chain.size() - 1)
                        ? Target.NULL
                        : Target.constant(List.of());
        };
    }

    private static Target constant(Mapping mapping, Object value) {
        boolean unsigned = Scalars.of(mapping.shape()) == Scalar.UNSIGNED_LONG;
        return Target.constant(unsigned ? Numbers.unsigned((Long) value) : stored(value))
                .counting(durationUnit(mapping));
    }

    /** Returns the predicate with its operands as the columns store them. */
    static FilterPredicate rewrite(Mapping record, FilterPredicate predicate) {
        if (predicate instanceof FilterPredicate.Not not) {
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

    private static @Nullable Shape shapeAt(Mapping record, FieldPath path) {
        List<Component> chain = components(record, path);
        return chain.isEmpty() ? null : chain.get(chain.size() - 1).mapping().shape();
    }

    private static FilterPredicate oneOf(@Nullable Shape shape, FieldPath path, List<Object> operands) {
        List<Object> values = operands.stream().map(FilterPaths::stored).toList();
        if (shape instanceof Shape.Enumeration names
                && names.fallback() instanceof Enum<?> fallback
                && values.contains(fallback.name())) {
            // The fallback is also every text that names no constant.
            List<Object> others = new ArrayList<>(names.constants().keySet());
            others.removeAll(values);
            return new FilterPredicate.In(path, others).not();
        }
        return new FilterPredicate.In(path, values);
    }

    private static @Nullable TimeUnit durationUnit(Mapping mapping) {
        return mapping.shape() instanceof Shape.Value value && value.scalar() == Scalar.DURATION ? value.unit() : null;
    }

    private static Object stored(Object operand) {
        return operand instanceof Enum<?> constant ? constant.name() : operand;
    }
}
