package dev.inlay.internal.binding;

import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Validity;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.ReadPlan;
import java.util.List;

/** Makes records of one file's batches, with a reader for each node of the resolved tree. */
final class RecordPlan extends ReadPlan<FieldValues> {
    private final FieldReader reader;

    RecordPlan(Resolver file, String fileName) {
        super(file);
        List<Mismatch> mismatches = Mismatch.in(file.tree);
        if (!mismatches.isEmpty()) {
            throw new SchemaIncompatibleException(
                    fileName + " cannot be read as " + file.tree.wanted().typeName(),
                    mismatches.stream().map(Mismatch::toString).toList());
        }
        reader = reader(file.tree, false);
    }

    @Override
    protected FieldValues finish(Batch<FieldValues> batch) {
        return reader.read(batch.columns, Validity.NO_NULLS, batch.rows);
    }

    private FieldReader reader(Resolved node, boolean takesPrimitives) {
        Mapping mapping = ((WantedComponent) node.wanted()).mapping;
        boolean primitive = takesPrimitives && Primitives.isPrimitive(mapping);
        return switch (node.origin()) {
            case STORED, CAST -> stored(node, mapping, primitive);
            case CONSTANT -> new ConstantReader(mapping, node.value(), primitive, null, -1);
            case MISSING ->
                mapping.isNullable() || isDefaulted(node)
                        ? new ConstantReader(mapping, null, primitive, null, -1)
                        : empty(mapping);
        };
    }

    private static boolean isDefaulted(Resolved node) {
        return node.origin() == Resolved.Origin.MISSING
                && ((WantedComponent) node.wanted()).absence().isDefaulted();
    }

    private static FieldReader empty(Mapping mapping) {
        FieldReader none = mapping.shape() instanceof Shape.Sequence sequence
                ? new ConstantReader(
                        sequence.element(), null, sequence.container() == Shape.Container.PRIMITIVE_ARRAY, null, -1)
                : new ConstantReader(mapping, null, false, null, -1);
        return new CollectionReader(mapping, null, -1, none, null);
    }

    private FieldReader stored(Resolved node, Mapping mapping, boolean primitive) {
        Field field = node.stored();
        List<Resolved> parts = node.children();
        if (field.holdsOnlyNulls()) {
            return new ConstantReader(mapping, null, primitive, field, read(field, false));
        } else if (field.isLeaf()) {
            return new LeafReader(mapping, field, primitive, this);
        } else if (mapping.shape() instanceof Shape.Struct struct) {
            FieldReader[] readers = new FieldReader[parts.size()];
            boolean[] defaulted = new boolean[readers.length];
            for (int i = 0; i < readers.length; i++) {
                readers[i] = reader(parts.get(i), true);
                defaulted[i] = isDefaulted(parts.get(i));
            }
            int column = field.nullable ? readAnyUnder(field) : -1;
            Field nested = field.parent == null ? null : field;
            return struct instanceof Shape.Choice choice
                    ? new ChoiceReader(mapping, nested, column, choice, readers)
                    : new StructReader(mapping, nested, column, (Shape.Instance) struct, readers, defaulted);
        } else if (mapping.shape() instanceof Shape.Sequence sequence) {
            FieldReader elements = reader(parts.get(0), sequence.container() == Shape.Container.PRIMITIVE_ARRAY);
            return new CollectionReader(mapping, field, readAnyUnder(field), elements, null);
        } else if (mapping.shape() instanceof Shape.Entries) {
            FieldReader keys = reader(parts.get(0), false);
            FieldReader values = reader(parts.get(1), false);
            return new CollectionReader(mapping, field, readAnyUnder(field), keys, values);
        }
        return new GroupReader(mapping, field, this);
    }
}
