package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.contract.Variant;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.text.Quoting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the values of a sealed type. The type column alone decides which variant a slot takes its value from. */
final class ChoiceReader extends FieldReader {
    private final List<Variant> variants;
    private final FieldReader tags;
    private final FieldReader[] readers;

    /** Takes a reader for each of the shape's components. */
    ChoiceReader(Mapping mapping, @Nullable Field field, int column, Shape.Choice shape, FieldReader[] components) {
        super(mapping, field, column);
        variants = shape.variants();
        tags = components[0];
        readers = new FieldReader[variants.size()];
        for (int i = 0, next = 1; i < readers.length; i++) {
            Variant variant = variants.get(i);
            readers[i] = variant.field() != null ? components[next++] : withoutFields(variant.mapping());
        }
    }

    private static FieldReader withoutFields(Mapping record) {
        return new StructReader(record, null, -1, (Shape.Instance) record.shape(), new FieldReader[0], new boolean[0]);
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        FieldValues slots = new FieldValues(new Object[count], count);
        FieldValues named = tags.read(columns, present, count);
        slots.inherit(named, null);
        long[][] chosen = slotsByVariant(named, present);
        for (int i = 0; i < readers.length; i++) {
            long[] words = chosen[i];
            if (words != null) {
                take(variants.get(i), readers[i].read(columns, Validity.of(words), count), words, slots);
            }
        }
        return slots;
    }

    /** Returns a bitmap for each variant that the batch has. */
    private long[][] slotsByVariant(FieldValues named, Validity present) {
        long[][] chosen = new long[readers.length][];
        Object[] pool = named.pool();
        int[] indexes = named.indexes();
        for (int slot = 0; slot < named.count; slot++) {
            if (present.isNotNull(slot) && pool[indexes[slot]] instanceof Variant.Tag tag) {
                if (chosen[tag.index()] == null) {
                    chosen[tag.index()] = new long[(named.count + 63) >>> 6];
                }
                chosen[tag.index()][slot >>> 6] |= 1L << slot;
            }
        }
        return chosen;
    }

    private void take(Variant variant, FieldValues values, long[] words, FieldValues slots) {
        @Nullable Object[] from = values.objects();
        @Nullable Object[] to = slots.objects();
        FieldValues.Fault lacking = null;
        for (int word = 0; word < words.length; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int slot = word << 6 | Long.numberOfTrailingZeros(rest);
                FieldValues.Fault fault = values.faults == null ? null : values.faults[slot];
                if (fault != null) {
                    slots.fail(slot, fault);
                } else if (from[slot] != null) {
                    to[slot] = from[slot];
                } else {
                    lacking = lacking != null ? lacking : lacksItsField(variant);
                    slots.fail(slot, lacking);
                }
            }
        }
    }

    private FieldValues.Fault lacksItsField(Variant variant) {
        String field =
                variant.field() == null ? variant.name() : variant.field().column();
        return new FieldValues.Fault(
                tags.path,
                new UnfitValue("it names " + Quoting.quote(variant.name()) + ", but the row has no "
                        + Quoting.quote(field) + " with that variant's fields; repair the row, or filter it out"));
    }
}
