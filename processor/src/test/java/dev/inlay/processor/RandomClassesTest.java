package dev.inlay.processor;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws classes of every kind, each of which may hold the earlier ones, and compiles and round-trips them. */
class RandomClassesTest {
    private static final int CLASSES = Integer.getInteger("inlay.cases", 24);
    private static final List<String> NAMES =
            List.of("id", "row", "i", "made", "builder", "columns", "records", "value", "größe", "path", "dev", "x1");

    @TempDir
    Path folder;

    private final Random random = new Random(Long.getLong("inlay.seed", 1));

    /** A type, and an expression of it. */
    private record Use(String type, String value) {}

    private record Field(String name, Use use) {
        String word() {
            return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
        }

        String parameter() {
            return use.type + " " + name;
        }
    }

    @Test
    void java() throws Exception {
        List<Use> uses = new ArrayList<>(List.of(
                new Use("long", "-7L"),
                new Use("boolean", "true"),
                new Use("char", "'é'"),
                new Use("Double", "-0.0"),
                new Use("String", "\"text\""),
                new Use("int[]", "new int[] {1, 2}"),
                new Use("UUID", "new UUID(1, 2)"),
                new Use("Instant", "Instant.ofEpochSecond(-1, 5)"),
                new Use("YearMonth", "YearMonth.of(2020, 2)"),
                new Use("DayOfWeek", "DayOfWeek.MONDAY"),
                new Use("Currency", "Currency.getInstance(\"EUR\")"),
                new Use("Id", "new Id(3)")));
        StringBuilder source = new StringBuilder(
                "import dev.inlay.annotations.*; import java.time.*; import java.util.*;\n@Unwrapped record Id(long value) {}\n");
        List<String> samples = new ArrayList<>();
        for (int c = 0; c < CLASSES; c++) {
            List<Field> fields = fields(
                    uses,
                    use -> Character.isLowerCase(use.type.charAt(0))
                            ? use
                            : switch (random.nextInt(6)) {
                                case 0 ->
                                    new Use(
                                            "List<" + use.type + ">",
                                            "Arrays.<" + use.type + ">asList(" + use.value + ", null)");
                                case 1 -> new Use("Map<String, " + use.type + ">", "Map.of(\"k\", " + use.value + ")");
                                case 2 -> new Use(use.type, "(" + use.type + ") null");
                                default -> use;
                            });
            Use made = javaClass("J" + c, c % 5, fields, source);
            source.append("@ParquetRecord record Of%s(%s it) {}%n".formatted(made.type, made.type));
            samples.add("new Of%s(%s)".formatted(made.type, made.value));
            keep(made, uses);
        }
        source.append("public class Drawn { public static List<Object> samples() { return List.of(%s); } }"
                .formatted(String.join(",\n", samples)));
        Workspace module = new Workspace(folder).add("Drawn.java", source.toString());
        check(module, module.javac());
    }

    private static Use javaClass(String name, int kind, List<Field> fields, StringBuilder source) {
        String parameters = fields.stream().map(Field::parameter).collect(joining(", "));
        String values = fields.stream().map(field -> field.use.value).collect(joining(", "));
        String state = each(
                fields,
                field -> "private %s%s; %s get%s() { return %s; }%n"
                        .formatted(
                                kind == 1 ? "" : "final ",
                                field.parameter(),
                                field.use.type,
                                field.word(),
                                field.name));
        String constructor = "%s(%s) { %s }"
                .formatted(name, parameters, each(fields, field -> "this.%1$s = %1$s;".formatted(field.name)));
        String calls = each(fields, field -> ".set%s(%s)".formatted(field.word(), field.use.value));
        Function<String, String> setters = owner -> each(
                fields,
                field -> "%s set%s(%s) { this.%4$s = %4$s; return this; }%n"
                        .formatted(owner, field.word(), field.parameter(), field.name));
        source.append(
                switch (kind) {
                    case 0 -> "record %s(%s) {}%n".formatted(name, parameters);
                    case 1 -> "class %s { %s %s }%n".formatted(name, state, setters.apply(name));
                    case 2 -> "final class %s { %s %s }%n".formatted(name, state, constructor);
                    case 3 ->
                        "final class %1$s { %2$s private %3$s static Maker builder() { return new Maker(); } static class Maker { %4$s %5$s %1$s build() { return new %1$s(%6$s); } } }%n"
                                .formatted(
                                        name,
                                        state,
                                        constructor,
                                        each(fields, field -> "private " + field.parameter() + ";"),
                                        setters.apply("Maker"),
                                        fields.stream().map(Field::name).collect(joining(", ")));
                    default ->
                        "sealed interface %1$s { record None() implements %1$s {} record Some(%2$s) implements %1$s {} }%n"
                                .formatted(name, parameters);
                });
        return new Use(
                name,
                switch (kind) {
                    case 1 -> "new " + name + "()" + calls;
                    case 3 -> name + ".builder()" + calls + ".build()";
                    default -> "new " + name + (kind == 4 ? ".Some(" : "(") + values + ")";
                });
    }

    @Test
    void kotlin() throws Exception {
        List<Use> uses = new ArrayList<>(List.of(
                new Use("Long", "-7L"),
                new Use("Boolean", "true"),
                new Use("UInt", "4000000000u"),
                new Use("String", "\"text\""),
                new Use("IntArray", "intArrayOf(1)"),
                new Use("kotlin.time.Duration", "kotlin.time.Duration.parse(\"5s\")"),
                new Use("Instant", "Instant.ofEpochSecond(-1, 5)"),
                new Use("YearMonth", "YearMonth.of(2020, 2)"),
                new Use("Id", "Id(3)")));
        StringBuilder source = new StringBuilder(
                "import dev.inlay.annotations.*\nimport java.time.*\n@JvmInline value class Id(val value: Long)\n");
        List<String> samples = new ArrayList<>();
        for (int c = 0; c < CLASSES / 2; c++) {
            List<Field> fields = fields(uses, use -> switch (random.nextInt(6)) {
                case 0 -> new Use("List<" + use.type + "?>", "listOf(" + use.value + ", null)");
                case 1 -> new Use("Map<String, " + use.type + ">", "mapOf(\"k\" to " + use.value + ")");
                case 2 -> new Use(use.type + "?", "null");
                default -> use;
            });
            String parameters = each(
                    fields,
                    field -> "%s %s: %s%s, "
                            .formatted(
                                    random.nextBoolean() ? "val" : "var",
                                    field.name,
                                    field.use.type,
                                    random.nextBoolean() ? "" : " = " + field.use.value));
            source.append(List.of(
                            "data class K%d(%s)%n",
                            "class K%d(%s)%n",
                            "sealed interface K%1$d { data object None : K%1$d%n data class Some(%2$s) : K%1$d }%n")
                    .get(c % 3)
                    .formatted(c, parameters));
            Use made = new Use(
                    "K" + c,
                    "K" + c + (c % 3 == 2 ? ".Some(" : "(") + each(fields, field -> field.use.value + ", ") + ")");
            source.append("@ParquetRecord data class Of%s(val it: %s)%n".formatted(made.type, made.type));
            samples.add("Of%s(%s)".formatted(made.type, made.value));
            keep(made, uses);
        }
        source.append("object Drawn { @JvmStatic fun samples(): List<Any> = listOf(%s) }"
                .formatted(String.join(",\n", samples)));
        Workspace module = new Workspace(folder).add("Drawn.kt", source.toString());
        check(module, module.buildMixed());
    }

    /** A large value would make those that hold it grow without bound. */
    private static void keep(Use made, List<Use> uses) {
        if (made.value.length() < 400) {
            uses.add(made);
        }
    }

    private List<Field> fields(List<Use> uses, Function<Use, Use> wrap) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        return names.stream()
                .limit(1 + random.nextInt(5))
                .map(name -> new Field(name, wrap.apply(uses.get(random.nextInt(uses.size())))))
                .toList();
    }

    private static String each(List<Field> fields, Function<Field, String> text) {
        return fields.stream().map(text).collect(joining());
    }

    private static void check(Workspace module, Outcome outcome) throws Exception {
        assertEquals(List.of(), outcome.errors());
        try (URLClassLoader loader = module.loader()) {
            Samples.assertComeBack(loader, "Drawn");
        }
    }
}
