package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.GroupValues;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.UnfitValue;

/** Builds the values of an annotated group from its parts. */
final class GroupReader extends FieldReader {
    private final GroupValues values;
    private final boolean asText;

    GroupReader(Mapping mapping, Field group, ReadPlan<?> plan) {
        super(mapping, group, plan.readAnyUnder(group));
        values = new GroupValues(group, leaf -> plan.read(leaf, false));
        asText = mapping.shape() instanceof Shape.Value;
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        FieldValues read = new FieldValues(new Object[count], count);
        for (int slot = present.nextNotNull(0, count); slot < count; slot = present.nextNotNull(slot + 1, count)) {
            try {
                Object value = values.read(columns, slot);
                read.objects()[slot] = asText ? text(value) : value;
            } catch (UnfitValue unfit) {
                fail(read, slot, unfit);
            }
        }
        return read;
    }

    private static String text(Object value) {
        try {
            return value.toString();
        } catch (IllegalArgumentException malformed) {
            throw new UnfitValue(String.valueOf(malformed.getMessage()), malformed);
        }
    }
}
