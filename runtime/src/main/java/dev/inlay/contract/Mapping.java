package dev.inlay.contract;

import static dev.inlay.metadata.RepetitionType.REQUIRED;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqVariant;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Says how a Java type is stored. The schema, the binding to each file and the reading all follow from it. Immutable. */
public final class Mapping {
    private final Shape shape;
    private final boolean isNullable;
    private final List<Function<Object, ?>> conversions;
    private final @Nullable Object nullValue;

    private Mapping(Shape shape) {
        this(shape, false, List.of(), null);
    }

    private Mapping(
            Shape shape, boolean isNullable, List<Function<Object, ?>> conversions, @Nullable Object nullValue) {
        this.shape = shape;
        this.isNullable = isNullable;
        this.conversions = conversions;
        this.nullValue = nullValue;
    }

    /** Maps a Java type to its usual column. Times are in nanoseconds. */
    public static Mapping scalar(Scalar scalar) {
        return new Mapping(new Shape.Value(scalar, scalar.column(), TimeUnit.NANOS, false));
    }

    /** Maps a Java type to a column of this logical type, on the smallest physical type that holds it. */
    public static Mapping scalar(Scalar scalar, LogicalType type) {
        return new Mapping(new Shape.Value(scalar, SchemaNode.primitive("", REQUIRED, type), TimeUnit.NANOS, false));
    }

    /** Maps a {@code byte[]} of one length. */
    public static Mapping fixedBytes(int length) {
        SchemaNode column = SchemaNode.primitive("", PhysicalType.FIXED_LEN_BYTE_ARRAY, REQUIRED, length, null);
        return new Mapping(new Shape.Value(Scalar.BYTES, column, TimeUnit.NANOS, false));
    }

    /** Maps a {@code Duration} to an INT64 that counts this unit. A file that states another is read in its own. */
    public static Mapping duration(TimeUnit unit) {
        return duration(unit, true);
    }

    /** As {@link #duration}, for a component that does not state the unit itself, and so reads no number without one. */
    public static Mapping durationByDefault(TimeUnit unit) {
        return duration(unit, false);
    }

    private static Mapping duration(TimeUnit unit, boolean stated) {
        SchemaNode column = SchemaNode.primitive("", REQUIRED, LogicalType.duration(unit));
        return new Mapping(new Shape.Value(Scalar.DURATION, column, unit, stated));
    }

    /** Maps a {@code PqFile}. */
    public static Mapping file() {
        return new Mapping(new Shape.Group(PqFile.class, SchemaNode.file("", REQUIRED)));
    }

    /** Maps a {@code PqVariant}. */
    public static Mapping variant() {
        return new Mapping(new Shape.Group(PqVariant.class, SchemaNode.variant("", REQUIRED)));
    }

    /** Maps constants to their names. Any other text reads as the fallback, or is an error if that is null. */
    public static Mapping enumeration(
            LogicalType type, List<String> names, List<?> constants, @Nullable Object fallback) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            byName.put(names.get(i), constants.get(i));
        }
        return new Mapping(new Shape.Enumeration(SchemaNode.primitive("", REQUIRED, type), byName, fallback));
    }

    /** Maps the constants of an enum as it is at run time, which may have more than the one that was compiled against. */
    public static Mapping enumeration(LogicalType type, Enum<?>[] constants, @Nullable Enum<?> fallback) {
        List<String> names = new ArrayList<>();
        for (Enum<?> constant : constants) {
            names.add(constant.name());
        }
        return enumeration(type, names, List.of(constants), fallback);
    }

    /** Maps a {@code List} or a {@code Collection}, read as an {@code ArrayList}. */
    public static Mapping list(Mapping element) {
        return new Mapping(new Shape.Sequence(Shape.Container.LIST, element, null));
    }

    /** Maps a {@code Set}, read as a {@code LinkedHashSet}. */
    public static Mapping set(Mapping element) {
        return new Mapping(new Shape.Sequence(Shape.Container.SET, element, null));
    }

    /** Maps an array of objects. */
    public static Mapping array(Mapping element, IntFunction<Object[]> newArray) {
        return new Mapping(new Shape.Sequence(Shape.Container.ARRAY, element, newArray));
    }

    /** Maps an array of the primitive that the element's {@link Scalar} names. */
    public static Mapping primitiveArray(Mapping element) {
        return new Mapping(new Shape.Sequence(Shape.Container.PRIMITIVE_ARRAY, element, null));
    }

    /** Maps a {@code Map}, read as a {@code LinkedHashMap}. Its keys are written as REQUIRED. */
    public static Mapping map(Mapping key, Mapping value) {
        return new Mapping(new Shape.Entries(new Mapping(key.shape, false, key.conversions, null), value));
    }

    /** Maps a record. */
    public static Mapping record(String typeName, RecordFactory factory, Component... components) {
        return new Mapping(new Shape.Instance(typeName, factory, List.of(components)));
    }

    /** Maps a sealed type. {@code type} is the column of text that names the variant. */
    public static Mapping sealed(String typeName, Component type, Variant... variants) {
        Map<String, Object> tags = new LinkedHashMap<>();
        Variant.Tag fallback = null;
        List<Component> components = new ArrayList<>();
        for (int i = 0; i < variants.length; i++) {
            Variant.Tag tag = new Variant.Tag(i, variants[i].name());
            tags.put(tag.name(), tag);
            for (String alias : variants[i].aliases()) {
                tags.put(alias, tag);
            }
            fallback = variants[i].isFallback() ? tag : fallback;
            Component field = variants[i].field();
            if (field != null) {
                components.add(field);
            }
        }
        Mapping names = new Mapping(new Shape.Enumeration(type.mapping().toNode(""), tags, fallback));
        components.add(
                0,
                Component.of(type.name(), type.column(), names)
                        .aliases(type.aliases().toArray(new String[0])));
        return new Mapping(new Shape.Choice(typeName, List.copyOf(components), List.of(variants)));
    }

    /** Allows null: the field is OPTIONAL. */
    public Mapping nullable() {
        return new Mapping(shape, true, conversions, nullValue);
    }

    /** Applies a function to each value that is read and is not null, after any earlier one. */
    @SuppressWarnings("unchecked") // Generated code passes a function of the type that this mapping gives.
    public <S> Mapping convert(Function<S, ?> conversion) {
        List<Function<Object, ?>> chain = new ArrayList<>(conversions);
        chain.add((Function<Object, ?>) conversion);
        return new Mapping(shape, isNullable, List.copyOf(chain), nullValue);
    }

    /** Reads null as this value. */
    public Mapping whenNull(Object value) {
        return new Mapping(shape, isNullable, conversions, value);
    }

    /** Returns what is stored. */
    public Shape shape() {
        return shape;
    }

    /** Returns whether the field is OPTIONAL. */
    public boolean isNullable() {
        return isNullable;
    }

    /** Returns the functions given to {@link #convert}, in order. */
    public List<Function<Object, ?>> conversions() {
        return conversions;
    }

    /** Returns the value given to {@link #whenNull}, if any. */
    public @Nullable Object nullValue() {
        return nullValue;
    }

    /** Returns the schema of a record. */
    public FileSchema toSchema(String name) {
        return FileSchema.of(name, toNode(name).children());
    }

    /** Returns the schema of a record, named after its type. */
    public FileSchema toSchema() {
        return toSchema(((Shape.Struct) shape).typeName());
    }

    SchemaNode toNode(String name) {
        RepetitionType repetition = isNullable ? RepetitionType.OPTIONAL : REQUIRED;
        if (shape instanceof Shape.Struct struct) {
            List<SchemaNode> fields = new ArrayList<>();
            for (Component component : struct.components()) {
                fields.add(component.mapping().toNode(component.column()).withFieldId(component.fieldId()));
            }
            return SchemaNode.group(name, repetition, null, fields);
        }
        if (shape instanceof Shape.Sequence sequence) {
            return SchemaNode.list(name, repetition, sequence.element().toNode(name));
        }
        if (shape instanceof Shape.Entries map) {
            return SchemaNode.map(
                    name, repetition, map.key().toNode(name), map.value().toNode(name));
        }
        if (shape instanceof Shape.Group annotated) {
            return SchemaNode.group(
                    name,
                    repetition,
                    annotated.group().logicalType(),
                    annotated.group().children());
        }
        SchemaNode column = shape instanceof Shape.Value value ? value.column() : ((Shape.Enumeration) shape).column();
        return new SchemaNode(name, repetition, column.type(), column.length(), column.logicalType(), null, List.of());
    }
}
