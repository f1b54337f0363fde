package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.FileReference;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueReader;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds {@code PqFile}s from the parts of a FILE group. */
final class FileGroupReader extends FieldReader {
    private final Map<String, Integer> parts = new LinkedHashMap<>();

    FileGroupReader(Mapping mapping, Field group, ReadPlan<?> plan) {
        super(mapping, group, plan.readAnyUnder(group));
        for (Field part : group.children) {
            if (part.isFilePart()) {
                parts.put(part.name, plan.read(part, false));
            }
        }
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        FieldValues slots = new FieldValues(new Object[count], count);
        for (int slot = present.nextNotNull(0, count); slot < count; slot = present.nextNotNull(slot + 1, count)) {
            try {
                FileReference reference = new FileReference();
                for (Map.Entry<String, Integer> part : parts.entrySet()) {
                    LeafBatch values = columns[part.getValue()];
                    if (values.validity.isNotNull(slot)) {
                        reference.set(
                                part.getKey(),
                                ValueReader.logical(values.leaf.type(), values.source, values.index(slot)));
                    }
                }
                slots.objects()[slot] = reference.toFile();
            } catch (UnfitValue unfit) {
                fail(slots, slot, unfit);
            }
        }
        return slots;
    }
}
