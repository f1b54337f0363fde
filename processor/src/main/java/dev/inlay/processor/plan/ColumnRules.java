package dev.inlay.processor.plan;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.ColumnEncoding;
import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.internal.binding.Literals;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks {@code @Column} and {@code @IfMissing} on the components of one record. */
final class ColumnRules {
    private final Map<String, String> nameOwners = new HashMap<>();
    private final Map<Integer, String> idOwners = new HashMap<>();

    /** Takes a component's name, aliases and field id, and returns the reasons why it cannot have them. */
    List<Refusal> claim(Property property, String columnName) {
        List<Refusal> refusals = new ArrayList<>();
        Column options = property.type().annotations().getOrDefaults(Column.class);
        Set<String> names = new LinkedHashSet<>(List.of(columnName));
        names.addAll(List.of(options.aliases()));
        for (String name : names) {
            String owner = nameOwners.putIfAbsent(name, property.name());
            if (owner != null) {
                refusals.add(new Refusal(Problem.DUPLICATE_COLUMN, name, owner));
            }
        }
        int id = options.fieldId();
        if (id >= 0) {
            String owner = idOwners.putIfAbsent(id, property.name());
            if (owner != null) {
                refusals.add(new Refusal(Problem.DUPLICATE_FIELD_ID, id, owner));
            }
        } else if (id != Column.NO_FIELD_ID) {
            refusals.add(new Refusal(Problem.BAD_FIELD_ID, id));
        }
        return refusals;
    }

    /** Returns the ways in which a component's options do not suit its type. */
    static List<Refusal> check(ColumnPlan column) {
        List<Refusal> refusals = new ArrayList<>();
        TypeRef type = column.value().type();
        Encoding encoding = column.encoding();
        if (encoding != null && !suits(encoding, column)) {
            String suitable = Stream.of(ColumnEncoding.values())
                    .filter(other -> other != ColumnEncoding.AUTO && suits(Encoding.valueOf(other.name()), column))
                    .map(ColumnEncoding::name)
                    .collect(Collectors.joining(", "));
            refusals.add(new Refusal(Problem.BAD_ENCODING, encoding, type, suitable));
        }
        if (column.options().bloomFilter() && physicalTypes(column).anyMatch(PhysicalType.BOOLEAN::equals)) {
            refusals.add(new Refusal(Problem.BAD_BLOOM_FILTER));
        }
        List<String> literals = column.ifMissing();
        if (literals != null) {
            try {
                checkIfMissing(column.value(), literals);
            } catch (Refusal refusal) {
                refusals.add(refusal);
            }
        }
        return refusals;
    }

    private static void checkIfMissing(Value value, List<String> literals) throws Refusal {
        Value stored = value.stored();
        if (literals.size() > 1) {
            throw new Refusal(Problem.SEVERAL_LITERALS, literals.size());
        }
        if (literals.isEmpty()) {
            boolean mayBeEmpty =
                    stored.shape() instanceof ValueShape.Sequence || stored.shape() instanceof ValueShape.Entries;
            if (!mayBeEmpty && !stored.type().isNullable()) {
                throw new Refusal(Problem.LITERAL_NEEDED, value.type());
            }
            return;
        }
        EverydayTypes.checkLiteral(value, literals.get(0));
        try {
            Literals.parse(value.mapping(), literals.get(0));
        } catch (IllegalArgumentException invalid) {
            throw new Refusal(
                    Problem.BAD_LITERAL, literals.get(0), stored.type(), String.valueOf(invalid.getMessage()));
        }
    }

    private static boolean suits(Encoding encoding, ColumnPlan column) {
        return physicalTypes(column).allMatch(encoding::supports);
    }

    static SchemaNode node(ColumnPlan column) {
        Component alone = Component.of("", column.name(), column.value().mapping());
        return Mapping.record("", (batch, records) -> {}, alone)
                .toSchema("")
                .getFields()
                .get(0);
    }

    private static Stream<PhysicalType> physicalTypes(ColumnPlan column) {
        return physicalTypes(node(column));
    }

    private static Stream<PhysicalType> physicalTypes(SchemaNode node) {
        PhysicalType type = node.type();
        return type == null ? node.children().stream().flatMap(ColumnRules::physicalTypes) : Stream.of(type);
    }
}
