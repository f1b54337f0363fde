package dev.inlay.cli;

import dev.inlay.cli.RecordModel.TypeUse;
import dev.inlay.text.Quoting;
import java.util.List;
import java.util.Map;

/** Prints Java records, whose nullness is in JSpecify's annotations. */
final class JavaPrinter extends SourcePrinter {
    private static final Map<String, String> BOXES = Map.of(
            "boolean", "Boolean", "byte", "Byte", "short", "Short", "int", "Integer", "long", "Long", "float", "Float",
            "double", "Double");

    @Override
    int maxSlots() {
        return 254;
    }

    @Override
    String directive(String keyword, String name) {
        return keyword + " " + name + ";\n";
    }

    @Override
    String declaration(String name, List<String> parameters, String nested, boolean isTopLevel) {
        String scope = isTopLevel ? "@" + imported("org.jspecify.annotations.NullMarked") + "\n" : "";
        return scope + "public record " + name + "(\n        " + String.join(",\n        ", parameters) + ") {"
                + (nested.isEmpty() ? "" : "\n" + nested) + "}\n";
    }

    @Override
    String parameter(String name, String type) {
        return type + " " + name;
    }

    @Override
    String type(TypeUse type, String arguments, boolean isArgument) {
        String name = imported(type.name());
        String boxed = BOXES.getOrDefault(name, name) + arguments;
        if (!type.isNullable()) {
            return isArgument ? boxed : name + arguments;
        }
        String nullable = "@" + imported("org.jspecify.annotations.Nullable");
        return name.equals("byte[]") ? "byte " + nullable + " []" : nullable + " " + boxed;
    }

    @Override
    String literal(String text) {
        return Quoting.quote(text);
    }

    @Override
    String arrayOf(String element) {
        return element;
    }
}
