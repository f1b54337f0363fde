package dev.inlay.cli;

import dev.inlay.cli.RecordModel.TypeUse;
import dev.inlay.text.Quoting;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints Kotlin data classes. */
final class KotlinPrinter extends SourcePrinter {
    private static final Map<String, String> BUILT_IN = Map.of(
            "boolean",
            "Boolean",
            "byte",
            "Byte",
            "short",
            "Short",
            "int",
            "Int",
            "long",
            "Long",
            "float",
            "Float",
            "double",
            "Double",
            "byte[]",
            "ByteArray",
            "java.util.List",
            "List",
            "java.util.Map",
            "Map");

    private static final Map<String, String> OWN_CLASSES = Map.of(
            "java.time.Instant", "kotlin.time.Instant",
            "java.time.Duration", "kotlin.time.Duration",
            "java.util.UUID", "kotlin.uuid.Uuid");

    private static final Map<String, String> UNSIGNED = Map.of(
            "Unsigned(bits = 8)", "UByte",
            "Unsigned(bits = 16)", "UShort",
            "Unsigned(bits = 32)", "UInt",
            "Unsigned(bits = 64)", "ULong");

    @Override
    TypeUse ownType(TypeUse java) {
        String unsigned = UNSIGNED.get(java.annotation());
        String name = unsigned != null ? unsigned : OWN_CLASSES.getOrDefault(java.name(), java.name());
        return new TypeUse(name, java.isNullable(), unsigned != null ? "" : java.annotation(), List.of());
    }

    /** The {@code copy} method of a data class takes ten parameters more than its constructor. */
    @Override
    int maxSlots() {
        return 245;
    }

    @Override
    String directive(String keyword, String name) {
        return Arrays.stream(name.split("\\.", -1))
                .map(part -> Identifiers.isKotlinKeyword(part) ? "`" + part + "`" : part)
                .collect(Collectors.joining(".", keyword + " ", "\n"));
    }

    @Override
    String declaration(String name, List<String> parameters, String nested, boolean isTopLevel) {
        return "data class " + name + "(\n    " + String.join(",\n    ", parameters) + ",\n)"
                + (nested.isEmpty() ? "" : " {" + nested + "}") + "\n";
    }

    @Override
    String parameter(String name, String type) {
        return "val " + name + ": " + type;
    }

    @Override
    String type(TypeUse type, String arguments, boolean isArgument) {
        return imported(BUILT_IN.getOrDefault(type.name(), type.name())) + arguments + (type.isNullable() ? "?" : "");
    }

    @Override
    String literal(String text) {
        return Quoting.quote(text).replace("$", "\\$");
    }

    @Override
    String arrayOf(String element) {
        return "[" + element + "]";
    }
}
