package dev.inlay.internal.binding;

import dev.inlay.ReaderConfig;
import dev.inlay.SchemaIncompatibleException;
import dev.inlay.Validity;
import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldIds;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.OpenFile;
import dev.inlay.internal.scan.ReadPlan;
import dev.inlay.internal.value.Kind;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.text.Quoting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the column of each component in one file, by id or name, and collects every reason why a record cannot be read. */
public final class Binder extends ReadPlan<FieldValues> {
    private static final String FIRST_RELEASE = "inlay version 0.1.0 (build release)";

    private final Mapping record;
    private final Field root;
    private final Partitions partitions;
    private final String fileName;
    /** Whether a number without a unit counts the record's: that release stated none, and a schema alone may be its. */
    private final boolean mayBeFirstRelease;

    private final List<Mismatch> mismatches = new ArrayList<>(0);
    private final Deque<String> path = new ArrayDeque<>();
    private final FieldReader reader;

    private Binder(Mapping record, Field root, Partitions partitions, String fileName, boolean mayBeFirstRelease) {
        this.record = record;
        this.root = root;
        this.partitions = partitions;
        this.fileName = fileName;
        this.mayBeFirstRelease = mayBeFirstRelease;
        reader = struct(record, (Shape.Struct) record.shape(), root);
    }

    /** Returns the reasons why a file of this schema could not be read, for the compiler to report. */
    public static List<Mismatch> mismatches(Mapping record, FileSchema schema) {
        return new Binder(record, Field.root(schema), new Partitions(Map.of(), null), "", true).mismatches;
    }

    static Binder bind(Mapping record, OpenFile file, ReaderConfig config) {
        Binder binder = new Binder(
                record,
                file.footer.root(),
                new Partitions(file.input.partitionValues(), config.partitionZone()),
                file.input.name(),
                FIRST_RELEASE.equals(file.footer.metaData().createdBy()));
        if (!binder.mismatches.isEmpty()) {
            throw new SchemaIncompatibleException(
                    file.input.name() + " cannot be read as " + TypeNames.of(record),
                    binder.mismatches.stream().map(Mismatch::toString).toList());
        }
        return binder;
    }

    @Override
    protected FieldValues finish(Batch<FieldValues> batch) {
        return reader.read(batch.columns, Validity.NO_NULLS, batch.rows);
    }

    @Override
    public Target resolve(FieldPath filtered) {
        List<String> names = List.of(filtered.toString());
        if (partitions.keyOf(names) == null && !FilterPaths.isStored(record, filtered, root)) {
            String folder = Partitions.folderIn(fileName, names);
            if (folder != null) {
                throw new IllegalArgumentException(
                        "The filter tests " + filtered + ", but " + fileName + " has " + Partitions.onlyIn(folder));
            }
        }
        return FilterPaths.resolve(record, filtered, root, partitions);
    }

    /** Returns the fields that a component's id or names find. One that another component names exactly is left to it. */
    static List<Field> find(Shape.Struct shape, Component component, Field struct) {
        int exact = struct.indexOf(component.column());
        if (exact >= 0 && Objects.equals(component.fieldId(), FieldIds.of(struct.children.get(exact)))) {
            return struct.childrenNamed(exact);
        }
        Set<String> taken = new HashSet<>();
        Set<Integer> takenIds = new HashSet<>();
        for (Component other : shape.components()) {
            taken.addAll(other.columnNames());
            Integer id = other.fieldId();
            if (id != null) {
                takenIds.add(id);
            }
        }
        return FieldIds.match(struct, component.fieldId(), component.columnNames(), takenIds, taken);
    }

    private FieldReader struct(Mapping mapping, Shape.Struct shape, Field struct) {
        FieldReader[] readers = new FieldReader[shape.components().size()];
        boolean[] missing = new boolean[readers.length];
        for (int i = 0; i < readers.length; i++) {
            Component component = shape.components().get(i);
            path.add(component.name());
            List<Field> found = find(shape, component, struct);
            String partition = found.isEmpty() && struct == root ? partitions.keyOf(component.columnNames()) : null;
            if (found.size() > 1) {
                List<String> names = found.stream().map(field -> field.name).toList();
                readers[i] = refuse(
                        component.mapping(),
                        "the columns " + String.join(" and ", names) + " both match; choose one with @Column(name = \""
                                + names.get(0) + "\")");
            } else if (found.size() == 1) {
                readers[i] = bind(component.mapping(), found.get(0), true);
            } else {
                missing[i] = partition == null && component.absence() == Component.Absence.DEFAULTED;
                readers[i] = partition != null ? partition(component.mapping(), partition) : absent(component, struct);
            }
            path.removeLast();
        }
        return new StructReader(
                mapping,
                struct == root ? null : struct,
                struct.nullable ? readAnyUnder(struct) : -1,
                shape,
                readers,
                missing);
    }

    private FieldReader partition(Mapping mapping, String key) {
        Object value;
        try {
            value = partitions.parse(key, mapping);
        } catch (IllegalArgumentException invalid) {
            boolean instant = Scalars.of(mapping.shape()) == Scalar.INSTANT;
            return refuse(
                    mapping,
                    "its folder says " + key + "=" + partitions.valueOf(key) + ", but " + invalid.getMessage()
                            + "; declare a type that holds it" + (instant ? ", such as LocalDateTime" : ""));
        }
        return value != null || mapping.isNullable()
                ? constant(mapping, value)
                : refuse(
                        mapping,
                        "its folder holds the nulls of " + key + ", but " + TypeNames.of(mapping)
                                + " cannot be null here; declare a type that can");
    }

    private FieldReader absent(Component component, Field struct) {
        Mapping mapping = component.mapping();
        String folder = struct == root ? Partitions.folderIn(fileName, component.columnNames()) : null;
        int namesake = struct.indexOf(component.column());
        if (folder != null) {
            return refuse(mapping, "the file has " + Partitions.onlyIn(folder));
        } else if (namesake >= 0 && component.absence() == Component.Absence.ERROR) {
            return refuse(
                    mapping,
                    "the column of that name has the field id " + FieldIds.of(struct.children.get(namesake))
                            + ", so it is another field; give the component that id, or @IfMissing if older files lack it");
        }
        return switch (component.absence()) {
            case LITERAL -> constant(mapping, Literals.parse(mapping, component.literal()));
            case DEFAULTED -> constant(mapping, null);
            case NULL_OR_EMPTY -> mapping.isNullable() ? constant(mapping, null) : empty(mapping);
            case ERROR -> {
                List<String> near = FieldNames.near(component.column(), struct.childNames());
                yield refuse(
                        mapping,
                        "no such column for this " + TypeNames.of(mapping) + "; "
                                + FieldNames.suggest(component.column(), struct.childNames()) + " Add @Column(name = "
                                + Quoting.quote(near.isEmpty() ? "..." : near.get(0))
                                + "), or @IfMissing if older files lack it");
            }
        };
    }

    private static FieldReader empty(Mapping mapping) {
        FieldReader none = mapping.shape() instanceof Shape.Sequence sequence
                ? new ConstantReader(
                        sequence.element(), null, sequence.container() == Shape.Container.PRIMITIVE_ARRAY, null, -1)
                : new ConstantReader(Mapping.file(), null, false, null, -1);
        return new CollectionReader(mapping, null, -1, none, null);
    }

    private static FieldReader constant(Mapping mapping, @Nullable Object value) {
        return new ConstantReader(mapping, value, Primitives.isPrimitive(mapping), null, -1);
    }

    private FieldReader bind(Mapping mapping, Field field, boolean takesPrimitives) {
        Shape shape = mapping.shape();
        boolean primitive = takesPrimitives && Primitives.isPrimitive(mapping);
        if (field.isLeaf() && field.type().kind == Kind.NULL) {
            // A list of the null type may well be empty, which suits any type of element.
            boolean element = Objects.requireNonNull(field.parent).isRepeating();
            return mapping.isNullable() || element
                    ? new ConstantReader(mapping, null, primitive, field, read(field, false))
                    : refuse(
                            mapping,
                            "the file has the null type but " + TypeNames.of(mapping)
                                    + " cannot be null here; declare a type that can");
        } else if (shape instanceof Shape.Struct struct && !field.isLeaf() && !field.isRepeating()) {
            return struct(mapping, struct, field);
        } else if (shape instanceof Shape.Sequence sequence && field.isRepeating()) {
            FieldReader elements =
                    bind(sequence.element(), field.element(), sequence.container() == Shape.Container.PRIMITIVE_ARRAY);
            return new CollectionReader(mapping, field, readAnyUnder(field), elements, null);
        } else if (shape instanceof Shape.Entries map && field.form == Field.Form.MAP) {
            FieldReader keys = bind(map.key(), field.element().children.get(0), false);
            FieldReader values = bind(map.value(), field.element().children.get(1), false);
            return new CollectionReader(mapping, field, readAnyUnder(field), keys, values);
        } else if (shape instanceof Shape.Group group && field.holds(group.javaClass())) {
            return new GroupReader(mapping, field, this);
        } else if ((shape instanceof Shape.Value || shape instanceof Shape.Enumeration)
                && field.isLeaf()
                && field.type().readsAs(Scalars.of(shape))) {
            if (shape instanceof Shape.Value value
                    && value.scalar() == Scalar.DURATION
                    && field.type().kind.isInteger()
                    && field.type().durationUnit == null
                    && !value.unitStated()
                    && !mayBeFirstRelease) {
                return refuse(
                        mapping,
                        "the file has " + field + " with no unit, but the component is Duration; state the"
                                + " unit on the component with @Time(unit = ...), or declare it as a number");
            }
            return new LeafReader(mapping, field, primitive, this);
        }
        boolean isElement = Objects.requireNonNull(field.parent).isRepeating();
        return refuse(
                mapping,
                "the file has " + TypeNames.describe(field) + " but the " + (isElement ? "element" : "component")
                        + " is " + TypeNames.of(mapping) + "; declare it as " + TypeNames.suiting(field));
    }

    private FieldReader refuse(Mapping mapping, String message) {
        mismatches.add(new Mismatch(List.copyOf(path), message));
        return constant(mapping, null);
    }
}
