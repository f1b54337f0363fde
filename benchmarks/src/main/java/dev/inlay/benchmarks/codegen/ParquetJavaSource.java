package dev.inlay.benchmarks.codegen;

import static dev.inlay.benchmarks.codegen.Source.join;
import static dev.inlay.benchmarks.codegen.Source.typeOf;

import dev.inlay.benchmarks.contender.Physical;
import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import java.util.function.UnaryOperator;

/** Direct calls of parquet-java's RecordConsumer, and a converter for each column that stores into a typed field. */
final class ParquetJavaSource {
    private final Source source = new Source();

    private ParquetJavaSource() {}

    static String of(Field root) {
        ParquetJavaSource code = new ParquetJavaSource();
        code.source.add("""
                public void write(RecordConsumer out, Object record) {
                    %s(out, (%s) record);
                }

                protected GroupConverter converter() {
                    return %s;
                }""".formatted(
                        code.writer(root), typeOf(root), code.converter(root, record -> "current = " + record + ";")));
        return "import org.apache.parquet.io.api.*;\n"
                + code.source.asClass(root.name() + "ParquetJava extends ParquetJavaCode");
    }

    /** Adds the method that writes the inside of a struct, list or map. */
    private String writer(Field field) {
        String parameters = "RecordConsumer out, " + typeOf(field) + " value";
        if (field.kind() == Kind.STRUCT) {
            return source.method(
                    "void",
                    "write",
                    parameters,
                    source.eachField(
                            field,
                            parameters,
                            "out, value",
                            i -> put(
                                    field.child(i), i, "value." + field.child(i).name() + "()")));
        }
        boolean map = field.kind() == Kind.MAP;
        return source.method("void", "write", parameters, """
                if (%1$s) return;
                out.startField("%2$s", 0);
                for (var item : %3$s) {
                    out.startGroup();
                    %4$s
                    out.endGroup();
                }
                out.endField("%2$s", 0);""".formatted(
                        field.kind() == Kind.FLOATS ? "value.length == 0" : "value.isEmpty()",
                        field.wrapper(),
                        map ? "value.entrySet()" : "value",
                        map
                                ? put(field.child(0), 0, "item.getKey()") + put(field.child(1), 1, "item.getValue()")
                                : put(field.child(0), 0, "item")));
    }

    private String put(Field field, int index, String value) {
        String add = field.children().isEmpty()
                ? "out.add" + (storage(field).equals("Int") ? "Integer" : storage(field)) + "(" + stored(field, value)
                        + ");"
                : "out.startGroup(); " + writer(field) + "(out, " + value + "); out.endGroup();";
        String position = "(\"" + field.name() + "\", " + index + ");";
        String all = "out.startField" + position + " " + add + " out.endField" + position;
        return field.optional() ? "if (" + value + " != null) { " + all + " }" : all;
    }

    private static String stored(Field field, String value) {
        return switch (field.kind()) {
            case STRING -> "text(" + value + ")";
            case ENUM -> "text(" + value + ".name())";
            case DATE -> "(int) " + value + ".toEpochDay()";
            case TIMESTAMP -> "Physical.micros(" + value + ")";
            case UUID -> "Binary.fromConstantByteArray(Physical.bytes(" + value + "))";
            case DECIMAL ->
                storage(field).equals("Binary")
                        ? "Binary.fromConstantByteArray(Physical.bytes(" + value + ", " + Physical.length(field) + "))"
                        : value + ".scaleByPowerOfTen(" + field.scale() + ")." + primitive(field) + "Value()";
            default -> value;
        };
    }

    /** Returns an expression for the converter that hands each value of the field to a statement. */
    private String converter(Field field, UnaryOperator<String> deliver) {
        if (field.kind() == Kind.STRING || field.kind() == Kind.ENUM) {
            String parse = field.kind() == Kind.ENUM ? typeOf(field) + ".valueOf(text)" : "text";
            return "new Text<%1$s>() { protected %1$s parse(String text) { return %2$s; } protected void set(%1$s value) { %3$s } }"
                    .formatted(typeOf(field), parse, deliver.apply("value"));
        } else if (field.children().isEmpty()) {
            return "new PrimitiveConverter() { public void add%s(%s value) { %s } }"
                    .formatted(storage(field), primitive(field), deliver.apply(logical(field)));
        }
        String held = source.fresh("held") + "_";
        return switch (field.kind()) {
            case STRUCT ->
                group(
                        slots(field, held),
                        slotConverters(field, held),
                        join(field, "", i -> field.child(i).optional() ? held + i + " = null; " : ""),
                        deliver.apply("new " + typeOf(field) + "(" + join(field, ", ", i -> held + i) + ")"));
            case MAP ->
                group(
                        typeOf(field) + " " + held + ";",
                        group(
                                slots(field, held),
                                slotConverters(field, held),
                                "",
                                held + ".put(" + held + "0, " + held + "1);"),
                        held + " = new HashMap<>();",
                        deliver.apply(held));
            case FLOATS ->
                group(
                        "float[] floats = new float[16]; int size;",
                        elements(
                                field,
                                value ->
                                        "if (size == floats.length) floats = Arrays.copyOf(floats, 2 * size); floats[size++] = "
                                                + value + ";"),
                        "size = 0;",
                        deliver.apply("Arrays.copyOf(floats, size)"));
            default ->
                group(
                        typeOf(field) + " " + held + ";",
                        elements(field, value -> held + ".add(" + value + ");"),
                        held + " = new ArrayList<>();",
                        deliver.apply(held));
        };
    }

    private String elements(Field list, UnaryOperator<String> deliver) {
        return group("", converter(list.child(0), deliver), "", "");
    }

    private static String slots(Field parent, String held) {
        return join(parent, " ", i -> typeOf(parent.child(i)) + " " + held + i + ";");
    }

    private String slotConverters(Field parent, String held) {
        return join(parent, ",\n", i -> converter(parent.child(i), value -> held + i + " = " + value + ";"));
    }

    private static String group(String fields, String children, String start, String end) {
        return """
                new GroupConverter() {
                    %s
                    final Converter[] children = {
                %s    };
                    public Converter getConverter(int index) { return children[index]; }
                    public void start() { %s }
                    public void end() { %s }
                }""".formatted(fields, children.indent(8), start, end);
    }

    private static String logical(Field field) {
        return switch (field.kind()) {
            case DATE -> "java.time.LocalDate.ofEpochDay(value)";
            case TIMESTAMP -> "instant(value)";
            case UUID -> "uuid(value)";
            case DECIMAL ->
                storage(field).equals("Binary")
                        ? "new java.math.BigDecimal(new java.math.BigInteger(value.getBytesUnsafe()), " + field.scale()
                                + ")"
                        : "java.math.BigDecimal.valueOf(value, " + field.scale() + ")";
            default -> "value";
        };
    }

    private static String primitive(Field field) {
        return Physical.typeOf(field).javaType.getSimpleName();
    }

    private static String storage(Field field) {
        String primitive = primitive(field);
        return Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1);
    }
}
