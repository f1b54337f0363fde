package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.UnfitValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Builds the values of an annotated group from its parts. */
final class GroupReader extends FieldReader {
    private final GroupType type;
    private final Map<String, Integer> parts = new LinkedHashMap<>();

    GroupReader(Mapping mapping, Field group, ReadPlan<?> plan) {
        super(mapping, group, plan.readAnyUnder(group));
        type = Objects.requireNonNull(group.groupType());
        for (Field part : group.partsOf(type)) {
            parts.put(part.name, plan.read(part, false));
        }
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        FieldValues read = new FieldValues(new Object[count], count);
        for (int slot = present.nextNotNull(0, count); slot < count; slot = present.nextNotNull(slot + 1, count)) {
            try {
                Map<String, Object> found = new HashMap<>();
                for (Map.Entry<String, Integer> part : parts.entrySet()) {
                    LeafBatch values = columns[part.getValue()];
                    if (values.validity.isNotNull(slot)) {
                        found.put(part.getKey(), values.leaf.type().read(values.source, values.index(slot)));
                    }
                }
                read.objects()[slot] = type.read(found);
            } catch (UnfitValue unfit) {
                fail(read, slot, unfit);
            }
        }
        return read;
    }
}
