package dev.inlay.cli;

import dev.inlay.cli.RecordModel.Component;
import dev.inlay.cli.RecordModel.Declaration;
import dev.inlay.cli.RecordModel.TypeUse;
import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.reader.LogicalField;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.text.Quoting;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the classes, names and types that read a schema, and that write the same columns back. */
final class RecordPlanner {
    /** The simple names that the printed source may use, and those that code generated from it relies on. */
    static final Set<String> LIBRARY_NAMES = Stream.concat(
                    Stream.of(Scalar.values()).map(scalar -> scalar.boxedType().getSimpleName()),
                    Stream.of("""
                    Any Array Bson ByteArray Class Column Decimal EnumColumn FixedLength HalfFloat Int Json List Map Naming \
                    Nothing Nullable NullMarked Object ParquetRecord PqFile PqVariant Record Time TimePrecision Unit Unsigned \
                    UByte UInt ULong UShort Uuid""".split(" ")))
            .collect(Collectors.toUnmodifiableSet());

    /** The names that turn into camel case and back unchanged, however acronyms and digits are split. */
    private static final Pattern PLAIN_SNAKE_CASE = Pattern.compile("[a-z]+(_[a-z]{2,})*");

    private final List<Declaration> classes = new ArrayList<>();
    private final Identifiers typeNames;
    private final boolean isSnakeCase;
    private final SourcePrinter language;

    private RecordPlanner(String name, boolean isSnakeCase, SourcePrinter language) {
        List<String> reserved = new ArrayList<>(LIBRARY_NAMES);
        reserved.addAll(List.of(name, name + "Schema", name + "Reader", name + "Writer", name + "KotlinBridge"));
        this.typeNames = new Identifiers(reserved);
        this.isSnakeCase = isSnakeCase;
        this.language = language;
    }

    /** Plans a class of this name. */
    static RecordModel plan(FileSchema schema, String name, SourcePrinter language) {
        LogicalField root = LogicalField.of(schema);
        RecordPlanner planner = new RecordPlanner(name, snakeCaseLead(root) > 0, language);
        planner.declare(name, root);
        return new RecordModel(List.copyOf(planner.classes), planner.isSnakeCase);
    }

    /** Returns how many more columns need no name of their own under snake case than as declared. */
    private static int snakeCaseLead(LogicalField group) {
        int lead = 0;
        for (LogicalField field : group.children()) {
            if (group.valueClass() == PqStruct.class) {
                String camelCase = Identifiers.camelCase(field.name());
                lead += (follows(field.name(), camelCase, true) ? 1 : 0)
                        - (follows(field.name(), camelCase, false) ? 1 : 0);
            }
            lead += snakeCaseLead(field);
        }
        return lead;
    }

    private static boolean follows(String column, String component, boolean isSnakeCase) {
        return isSnakeCase
                ? PLAIN_SNAKE_CASE.matcher(column).matches() && component.equals(Identifiers.camelCase(column))
                : component.equals(column);
    }

    private void declare(String name, LogicalField struct) {
        Declaration declaration = new Declaration(name, new ArrayList<>(), new ArrayList<>());
        classes.add(declaration);
        Identifiers names = new Identifiers(List.of());
        Set<String> columns = new HashSet<>();
        Set<String> twins = new HashSet<>();
        for (LogicalField field : struct.children()) {
            if (!columns.add(field.name())) {
                twins.add(field.name());
            }
        }
        int slots = 0;
        for (LogicalField field : struct.children()) {
            if (twins.contains(field.name())) {
                declaration.leftOut().add(Quoting.quote(field.name()) + ": another column has the same name");
            } else if (slots + 2 > language.maxSlots()) {
                declaration
                        .leftOut()
                        .add(Quoting.quote(field.name()) + ": the JVM allows a constructor no more parameters");
            } else {
                TypeUse type = type(field, field.name());
                String component = names.component(field.name());
                boolean isRenamed = !follows(field.name(), component, isSnakeCase);
                declaration.components().add(new Component(component, field.name(), isRenamed, type));
                slots +=
                        !type.isNullable() && type.name().matches("long|double|ULong|kotlin\\.time\\.Duration") ? 2 : 1;
            }
        }
    }

    private TypeUse type(LogicalField field, String column) {
        boolean nullable = field.isNullable();
        List<LogicalField> children = field.children();
        if (field.valueClass() == PqList.class) {
            return new TypeUse("java.util.List", nullable, "", List.of(type(children.get(0), column + " item")));
        } else if (field.valueClass() == PqMap.class) {
            TypeUse key = asKey(type(children.get(0), column + " key"));
            return new TypeUse("java.util.Map", nullable, "", List.of(key, type(children.get(1), column + " value")));
        } else if (field.valueClass() == PqStruct.class) {
            String name = typeNames.type(column);
            declare(name, field);
            return new TypeUse(name, nullable, "", List.of());
        }
        SchemaNode node = field.node();
        return language.ownType(new TypeUse(
                javaType(field),
                nullable || node.logicalType() == LogicalType.nullType(),
                annotation(node),
                List.of()));
    }

    /** Some writers declare keys optional, though none may be null. */
    private static TypeUse asKey(TypeUse type) {
        return new TypeUse(type.name(), false, type.annotation(), type.arguments());
    }

    /** A record takes the class that rows give, unless a narrower one writes the same column back. */
    private static String javaType(LogicalField field) {
        LogicalType logical = field.node().logicalType();
        if (logical instanceof LogicalType.DurationType) {
            return "java.time.Duration";
        } else if (logical instanceof LogicalType.IntType integer && integer.isSigned() && integer.bitWidth() < 32) {
            return integer.bitWidth() == 8 ? "byte" : "short";
        }
        Class<?> unboxed = MethodType.methodType(field.valueClass()).unwrap().returnType();
        return unboxed == String.class ? "String" : unboxed.getTypeName();
    }

    private static String annotation(SchemaNode node) {
        LogicalType logical = node.logicalType();
        if (logical instanceof LogicalType.DecimalType decimal) {
            return "Decimal(precision = " + decimal.precision() + ", scale = " + decimal.scale() + ")";
        } else if (logical instanceof LogicalType.IntType integer && !integer.isSigned()) {
            return "Unsigned(bits = " + integer.bitWidth() + ")";
        } else if (logical instanceof LogicalType.TimeType time) {
            return unit(time.unit());
        } else if (logical instanceof LogicalType.TimestampType timestamp) {
            return unit(timestamp.unit());
        } else if (logical instanceof LogicalType.DurationType duration) {
            // A record cannot state seconds, and reads each file in that file's unit anyway.
            return unit(duration.unit() == TimeUnit.SECONDS ? TimeUnit.MILLIS : duration.unit());
        } else if (logical instanceof LogicalType.Simple simple) {
            return switch (simple) {
                case ENUM -> "EnumColumn";
                case JSON -> "Json";
                case BSON -> "Bson";
                case FLOAT16 -> "HalfFloat";
                default -> "";
            };
        }
        return node.type() == PhysicalType.FIXED_LEN_BYTE_ARRAY ? "FixedLength(" + node.length() + ")" : "";
    }

    private static String unit(TimeUnit unit) {
        return unit == TimeUnit.NANOS ? "" : "Time(unit = TimePrecision." + unit + ")";
    }
}
