package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Components;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.RecordFactory;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.value.UnfitValue;
import org.jspecify.annotations.Nullable;

/** Builds records by handing their components' arrays to the generated factory. */
final class StructReader extends FieldReader {
    private final String typeName;
    private final RecordFactory factory;
    private final FieldReader[] components;
    private final boolean[] missing;

    StructReader(
            Mapping mapping,
            @Nullable Field field,
            int column,
            Shape.Instance shape,
            FieldReader[] components,
            boolean[] missing) {
        super(mapping, field, column);
        this.typeName = shape.typeName();
        this.factory = shape.factory();
        this.components = components;
        this.missing = missing;
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        Object[] records = new Object[count];
        FieldValues slots = new FieldValues(records, count);
        FieldValues[] parts = new FieldValues[components.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = components[i].read(columns, present, count);
            slots.inherit(parts[i], null);
        }
        Validity pending = slots.faults == null ? present : pending(slots, present);
        while (true) {
            try {
                factory.create(new Parts(parts, missing, pending), records);
                return slots;
            } catch (RuntimeException thrown) {
                // The factory works in order, so the first record that is still to be made is the one that failed.
                int slot = pending(slots, present).nextNotNull(0, count);
                if (slot == count) {
                    throw thrown;
                }
                fail(slots, slot, new UnfitValue("the constructor of " + typeName + " threw " + thrown, thrown));
                pending = pending(slots, present);
            }
        }
    }

    private static Validity pending(FieldValues slots, Validity present) {
        boolean[] settled = new boolean[slots.count];
        for (int slot = 0; slot < settled.length; slot++) {
            settled[slot] = present.isNull(slot) || slots.hasFailed(slot) || slots.objects()[slot] != null;
        }
        return Validity.ofNulls(settled);
    }

    private static final class Parts extends Components {
        private final FieldValues[] parts;

        Parts(FieldValues[] parts, boolean[] missing, Validity present) {
            super(missing, present);
            this.parts = parts;
        }

        @Override
        public Object[] pool(int component) {
            return parts[component].pool();
        }

        @Override
        public int[] indexes(int component) {
            return parts[component].indexes();
        }

        @Override
        protected Object array(int component) {
            return parts[component].array();
        }
    }
}
