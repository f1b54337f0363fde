package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.text.Quoting;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes a schema in message syntax. */
final class SchemaPrinter {
    private static final String PUNCTUATION = ",;{}()[]=\"\\";

    private SchemaPrinter() {}

    static String print(FileSchema schema) {
        StringBuilder out = new StringBuilder("message ").append(name(schema.getName()));
        printFields(schema.getFields(), "", out);
        return out.toString();
    }

    private static void printFields(List<SchemaNode> fields, String indent, StringBuilder out) {
        out.append(" {\n");
        for (SchemaNode field : fields) {
            printField(field, indent + "  ", out);
        }
        out.append(indent).append("}\n");
    }

    private static void printField(SchemaNode field, String indent, StringBuilder out) {
        out.append(indent).append(keyword(field.repetition())).append(' ');
        out.append(type(field.type(), field.length())).append(' ').append(name(field.name()));
        LogicalType logicalType = field.logicalType();
        if (logicalType != null) {
            out.append(" (").append(annotation(logicalType)).append(')');
        }
        if (field.fieldId() != null) {
            out.append(" = ").append(field.fieldId());
        }
        if (field.isGroup()) {
            printFields(field.children(), indent, out);
        } else {
            out.append(";\n");
        }
    }

    private static String type(@Nullable PhysicalType type, int length) {
        if (type == null) {
            return "group";
        }
        return type == PhysicalType.BYTE_ARRAY ? "binary" : keyword(type) + (length > 0 ? "(" + length + ")" : "");
    }

    private static String annotation(LogicalType type) {
        if (type instanceof LogicalType.GeometryType geometry && geometry.crs() != null) {
            return "GEOMETRY(" + name(geometry.crs()) + ")";
        }
        if (type instanceof LogicalType.GeographyType geography && geography.crs() != null) {
            return "GEOGRAPHY(" + name(geography.crs()) + "," + geography.algorithm() + ")";
        }
        return type.toString();
    }

    private static String keyword(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String name(String name) {
        boolean plain = !name.isEmpty() && Quoting.visible(name).equals(name);
        for (int i = 0; plain && i < name.length(); i++) {
            plain = PUNCTUATION.indexOf(name.charAt(i)) < 0 && !SchemaScanner.isSpace(name.charAt(i));
        }
        return plain ? name : Quoting.quote(name);
    }
}
