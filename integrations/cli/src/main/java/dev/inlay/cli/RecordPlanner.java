package dev.inlay.cli;

import dev.inlay.cli.RecordModel.Component;
import dev.inlay.cli.RecordModel.Declaration;
import dev.inlay.cli.RecordModel.TypeUse;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.table.ColumnType;
import dev.inlay.text.Quoting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses the classes, names and types that read a schema, and that write the same columns back. */
final class RecordPlanner {
    /** The simple names that the printed source may use, and those that code generated from it relies on. */
    static final Set<String> LIBRARY_NAMES = Set.of("""
            Any Array BigDecimal BigInteger Boolean Bson Byte ByteArray Class Column Decimal Double EnumColumn FixedLength \
            Float HalfFloat Instant Int Integer Json List LocalDate LocalDateTime LocalTime Long Map Naming Nothing Nullable \
            NullMarked Object ParquetRecord PqFile PqInterval Record Short String Time TimePrecision Unit Unsigned UUID""".split(" "));

    /** The names that turn into camel case and back unchanged, however acronyms and digits are split. */
    private static final Pattern PLAIN_SNAKE_CASE = Pattern.compile("[a-z]+(_[a-z]{2,})*");

    private final List<Declaration> classes = new ArrayList<>();
    private final Identifiers typeNames;
    private final boolean isSnakeCase;
    private final int maxSlots;

    private RecordPlanner(String name, boolean isSnakeCase, int maxSlots) {
        List<String> reserved = new ArrayList<>(LIBRARY_NAMES);
        reserved.addAll(List.of(name, name + "Schema", name + "Reader", name + "Writer", name + "KotlinBridge"));
        this.typeNames = new Identifiers(reserved);
        this.isSnakeCase = isSnakeCase;
        this.maxSlots = maxSlots;
    }

    /** Plans a class of this name. A constructor takes {@code maxSlots} parameters, less one for each long or double. */
    static RecordModel plan(FileSchema schema, String name, int maxSlots) {
        Field root = Field.root(schema);
        RecordPlanner planner = new RecordPlanner(name, snakeCaseLead(root) > 0, maxSlots);
        planner.declare(name, root);
        return new RecordModel(List.copyOf(planner.classes), planner.isSnakeCase);
    }

    /** Returns how many more columns need no name of their own under snake case than as declared. */
    private static int snakeCaseLead(Field group) {
        int lead = 0;
        for (Field field : group.children) {
            if (group.form == Field.Form.STRUCT) {
                String camelCase = Identifiers.camelCase(field.name);
                lead += (follows(field.name, camelCase, true) ? 1 : 0)
                        - (follows(field.name, camelCase, false) ? 1 : 0);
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

    private void declare(String name, Field struct) {
        Declaration declaration = new Declaration(name, new ArrayList<>(), new ArrayList<>());
        classes.add(declaration);
        Identifiers names = new Identifiers(List.of());
        Set<String> columns = new HashSet<>();
        Set<String> twins = new HashSet<>();
        for (Field field : struct.children) {
            if (!columns.add(field.name)) {
                twins.add(field.name);
            }
        }
        int slots = 0;
        for (Field field : struct.children) {
            if (twins.contains(field.name)) {
                declaration.leftOut().add(Quoting.quote(field.name) + ": another column has the same name");
            } else if (slots + 2 > maxSlots) {
                declaration
                        .leftOut()
                        .add(Quoting.quote(field.name) + ": the JVM allows a constructor no more parameters");
            } else {
                TypeUse type = type(field, field.name);
                String component = names.component(field.name);
                boolean isRenamed = !follows(field.name, component, isSnakeCase);
                declaration.components().add(new Component(component, field.name, isRenamed, type));
                slots += !type.isNullable()
                                && (type.name().equals("long") || type.name().equals("double"))
                        ? 2
                        : 1;
            }
        }
    }

    private TypeUse type(Field field, String column) {
        boolean nullable = field.nullable;
        List<Field> children = field.form == Field.Form.MAP ? field.element().children : field.children;
        return switch (field.form) {
            case LEAF -> scalar(field.node, nullable);
            case FILE -> new TypeUse("dev.inlay.row.PqFile", nullable, "", List.of());
            case LIST -> new TypeUse("java.util.List", nullable, "", List.of(type(children.get(0), column + " item")));
            case MAP ->
                new TypeUse(
                        "java.util.Map",
                        nullable,
                        "",
                        List.of(
                                asKey(type(children.get(0), column + " key")),
                                type(children.get(1), column + " value")));
            case STRUCT -> {
                String name = typeNames.type(column);
                declare(name, field);
                yield new TypeUse(name, nullable, "", List.of());
            }
        };
    }

    /** Some writers declare keys optional, though none may be null. */
    private static TypeUse asKey(TypeUse type) {
        return new TypeUse(type.name(), false, type.annotation(), type.arguments());
    }

    private static TypeUse scalar(SchemaNode node, boolean nullable) {
        return new TypeUse(
                javaType(node), nullable || node.logicalType() == LogicalType.nullType(), annotation(node), List.of());
    }

    private static String javaType(SchemaNode node) {
        return switch (ColumnType.of(node)) {
            case BOOLEAN -> "boolean";
            case BYTE -> "byte";
            case SHORT -> "short";
            case INT -> "int";
            case LONG -> node.logicalType() instanceof LogicalType.DurationType ? "java.time.Duration" : "long";
            case FLOAT -> "float";
            case DOUBLE -> "double";
            case DECIMAL -> "java.math.BigDecimal";
            case BIG_INTEGER -> "java.math.BigInteger";
            case STRING -> "String";
            case BINARY -> "byte[]";
            case DATE -> "java.time.LocalDate";
            case TIME -> "java.time.LocalTime";
            case INSTANT -> "java.time.Instant";
            case LOCAL_DATE_TIME -> "java.time.LocalDateTime";
            case UUID -> "java.util.UUID";
            case INTERVAL -> "dev.inlay.row.PqInterval";
        };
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
