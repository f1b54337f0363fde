package dev.inlay.benchmarks.codegen;

import static dev.inlay.benchmarks.codegen.Source.join;
import static dev.inlay.benchmarks.codegen.Source.typeOf;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import java.util.Locale;

/** Straight-line calls of by-index setters and getters. Inlay's row API and Hardwood's get the very same text. */
final class ByIndexSource {
    private final Source source = new Source();

    private ByIndexSource() {}

    static String of(Field root, String library, String rootPackage) {
        ByIndexSource code = new ByIndexSource();
        String type = typeOf(root);
        code.source.add("""
                public void fill(StructBuilder out, Object record) {
                    %s(out, (%s) record);
                }

                public Object read(StructAccessor in) {
                    return %s(in);
                }""".formatted(code.filler(root), type, code.reader(root)));
        return "import " + rootPackage + ".row.*;\nimport " + rootPackage + ".writer.*;\n"
                + code.source.asClass(root.name() + library + " implements RowCode<StructBuilder, StructAccessor>");
    }

    /** Adds the method that fills a struct, list or map. */
    private String filler(Field field) {
        String parameters = suffix(field) + "Builder out, " + typeOf(field) + " value";
        String body = switch (field.kind()) {
            case STRUCT ->
                source.eachField(
                        field,
                        parameters,
                        "out, value",
                        i -> set(field.child(i), i, "value." + field.child(i).name() + "()"));
            case MAP ->
                "for (var entry : value.entrySet()) out.addEntry(pair -> pair.set%s(0, %s).set%s(1, %s));"
                        .formatted(
                                suffix(field.child(0)),
                                argument(field.child(0), "entry.getKey()"),
                                suffix(field.child(1)),
                                argument(field.child(1), "entry.getValue()"));
            default ->
                "for (var element : value) out.add%s(%s);"
                        .formatted(suffix(field.child(0)), argument(field.child(0), "element"));
        };
        return source.method("void", "fill", parameters, body);
    }

    private String set(Field field, int index, String value) {
        String call = "out.set" + suffix(field) + "(" + index + ", " + argument(field, value) + ");";
        return field.optional() ? "if (" + value + " != null) " + call : call;
    }

    private String argument(Field field, String value) {
        if (!field.children().isEmpty()) {
            return "inner -> " + filler(field) + "(inner, " + value + ")";
        }
        return field.kind() == Kind.ENUM ? value + ".name()" : value;
    }

    /** Adds the method that reads a struct, list or map. */
    private String reader(Field field) {
        String parameter = field.kind() == Kind.STRUCT ? "StructAccessor in" : "Pq" + suffix(field) + " in";
        Field first = field.child(0);
        String body = switch (field.kind()) {
            case STRUCT -> construct(field);
            case MAP ->
                """
                    %s map = new HashMap<>();
                    for (var entry : in.getEntries()) map.put(%s, %s);
                    return map;""".formatted(
                                typeOf(field),
                                convert(first, "entry.get" + suffix(first) + "Key()"),
                                convert(field.child(1), "entry.get" + suffix(field.child(1)) + "Value()"));
            case FLOATS -> """
                    var elements = in.floats();
                    float[] array = new float[in.size()];
                    for (int i = 0; i < array.length; i++) array[i] = elements.get(i);
                    return array;""";
            default ->
                """
                    var elements = in.%ss();
                    int size = in.size();
                    %s list = new ArrayList<>(size);
                    for (int i = 0; i < size; i++) list.add(%s);
                    return list;""".formatted(suffix(first).toLowerCase(Locale.ROOT), typeOf(field), convert(first, "elements.get(i)"));
        };
        return source.method(typeOf(field), "read", parameter, body);
    }

    private String construct(Field struct) {
        String start = "return new " + typeOf(struct) + "(\n    ";
        if (struct.children().size() <= Source.FIELDS_PER_METHOD) {
            return start + join(struct, ",\n    ", i -> get(struct.child(i), i)) + ");";
        }
        // The optimising compiler gives up on a method that passes hundreds of arguments, so the getters go elsewhere.
        String holder = source.fresh("held");
        source.add(join(struct, "\n", i -> "private static " + typeOf(struct.child(i)) + " " + holder + "_" + i + ";"));
        return source.eachField(
                        struct,
                        "StructAccessor in",
                        "in",
                        i -> holder + "_" + i + " = " + get(struct.child(i), i) + ";")
                + "\n" + start + join(struct, ", ", i -> holder + "_" + i) + ");";
    }

    private String get(Field field, int index) {
        String value = convert(field, "in.get" + suffix(field) + "(" + index + ")");
        return field.optional() ? "in.isNull(" + index + ") ? null : " + value : value;
    }

    private String convert(Field field, String value) {
        if (!field.children().isEmpty()) {
            return reader(field) + "(" + value + ")";
        }
        return field.kind() == Kind.ENUM ? typeOf(field) + ".valueOf(" + value + ")" : value;
    }

    /** Returns the word that ends the names of the field's setter and getter. */
    private static String suffix(Field field) {
        String kind = field.kind().name();
        return switch (field.kind()) {
            case ENUM -> "String";
            case FLOATS -> "List";
            default -> kind.charAt(0) + kind.substring(1).toLowerCase(Locale.ROOT);
        };
    }
}
