package dev.inlay.internal.binding;

import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.ArrayValues;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ObjectReader;
import dev.inlay.internal.value.UnfitValue;
import org.jspecify.annotations.Nullable;

/** Reads one column as objects, or as primitives, which are the decoded array itself where the types agree. */
final class LeafReader extends FieldReader {
    private final ObjectReader objects;
    private final Scalar scalar;
    private final Kind kind;
    private final boolean primitive;

    LeafReader(Mapping mapping, Field leaf, boolean primitive, ReadPlan<?> plan) {
        super(mapping, leaf, plan.read(leaf, primitive && !leaf.type().isBytes()));
        this.primitive = primitive;

        scalar = Scalars.of(mapping.shape());
        kind = leaf.type().kind;
        boolean asStored = mapping.shape() instanceof Shape.Value && scalar == kind.scalar;
        objects = asStored ? leaf.type() : new Scalars(leaf.type(), mapping.shape());
        if (!objects.isShareable()) {
            plan.noteCopied(column);
        }
    }

    @Override
    FieldValues stored(LeafBatch[] columns, Validity present, int count) {
        LeafBatch values = columns[column];
        Object direct = primitive ? direct(values, count) : null;
        if (direct != null) {
            return new FieldValues(direct, count);
        }
        @Nullable Object[] pool = values.pool(objects);
        if (pool != null) {
            FieldValues pooled = new FieldValues(pool, values.ids, count);
            return primitive ? new FieldValues(Primitives.unbox(scalar, pooled.objects()), count) : pooled;
        }
        @Nullable Object[] boxes = values.oneByOne(objects);
        FieldValues slots = new FieldValues(primitive ? Primitives.unbox(scalar, boxes) : boxes, count);
        for (int slot = 0; values.hasUnfit && slot < count; slot++) {
            try {
                if (boxes[slot] == null && present.isNotNull(slot)) {
                    objects.read(values.source, values.index(slot));
                }
            } catch (UnfitValue unfit) {
                fail(slots, slot, unfit);
            }
        }
        return slots;
    }

    /** Returns the primitives without boxing them, or null if that takes more than a check of their range. */
    private @Nullable Object direct(LeafBatch values, int count) {
        return switch (scalar) {
            case BOOLEAN -> values.flat().array();
            case FLOAT -> kind == Kind.FLOAT ? values.flat().array() : null;
            case DOUBLE -> kind == Kind.DOUBLE ? values.flat().array() : null;
            case UNSIGNED_LONG -> kind == Kind.UINT64 ? values.flat().array() : null;
            case BYTE, SHORT, INT, LONG ->
                kind.isInteger() && kind != Kind.UINT64 ? integers(values.flat().array(), count) : null;
            default -> null;
        };
    }

    private @Nullable Object integers(Object stored, int count) {
        if (scalar == (kind == Kind.INT64 ? Scalar.LONG : kind == Kind.INT32 ? Scalar.INT : null)) {
            return stored;
        }
        long[] wide = new long[count];
        ArrayValues.widen(stored, 0, count, wide, 0);
        long mask = kind == Kind.UINT32 ? 0xffff_ffffL : -1L;
        int bits = Scalars.bits(scalar);
        int[] narrow = new int[count];
        for (int i = 0; i < count; i++) {
            wide[i] &= mask;
            narrow[i] = (int) wide[i];
            if (!Scalars.fits(wide[i], bits)) {
                return null;
            }
        }
        return scalar == Scalar.LONG ? wide : narrow;
    }
}
