package dev.inlay.benchmarks.codegen;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The members of a class that is being written. */
final class Source {
    /** More fields than this in one method would use up the JIT's budget for inlining. */
    static final int FIELDS_PER_METHOD = 20;

    private final StringBuilder members = new StringBuilder();
    private int names;

    /** Returns a name that nothing else in the class has. */
    String fresh(String prefix) {
        return prefix + names++;
    }

    void add(String member) {
        members.append(member.indent(4)).append('\n');
    }

    /** Adds a static method and returns its name. */
    String method(String result, String prefix, String parameters, String body) {
        String name = fresh(prefix);
        add("private static " + result + " " + name + "(" + parameters + ") {\n" + body.indent(4) + "}");
        return name;
    }

    /** Returns code that runs a statement for each field of a struct, through several methods if it is wide. */
    String eachField(Field struct, String parameters, String arguments, IntFunction<String> statement) {
        List<String> statements =
                IntStream.range(0, struct.children().size()).mapToObj(statement).toList();
        if (statements.size() <= FIELDS_PER_METHOD) {
            return String.join("\n", statements);
        }
        List<String> calls = new ArrayList<>();
        for (int from = 0; from < statements.size(); from += FIELDS_PER_METHOD) {
            List<String> part = statements.subList(from, Math.min(statements.size(), from + FIELDS_PER_METHOD));
            calls.add(method("void", "part", parameters, String.join("\n", part)) + "(" + arguments + ");");
        }
        return String.join("\n", calls);
    }

    String asClass(String declaration) {
        return "\npublic final class " + declaration + " {\n" + members + "}\n";
    }

    static String join(Field parent, String separator, IntFunction<String> child) {
        return IntStream.range(0, parent.children().size()).mapToObj(child).collect(Collectors.joining(separator));
    }

    static String typeOf(Field field) {
        String arguments = field.kind() == Kind.LIST || field.kind() == Kind.MAP
                ? "<" + join(field, ", ", i -> typeOf(field.child(i))) + ">"
                : "";
        return field.type().getCanonicalName() + arguments;
    }
}
