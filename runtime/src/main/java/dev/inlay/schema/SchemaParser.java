package dev.inlay.schema;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads message syntax, and the labelled form of it in which every field has {@code field_id=} before its name. Other
 * programs print names without quotes, so a bare name may hold spaces.
 */
final class SchemaParser {
    private static final int MAX_DEPTH = 256;

    private static final Map<String, RepetitionType> REPETITIONS = SchemaScanner.keywords(RepetitionType.values());
    private static final Map<String, PhysicalType> TYPES = types();
    private static final Pattern OBJECT_HEADER = Pattern.compile("<[^>\r\n]*>");
    private static final Pattern MESSAGE = Pattern.compile("(?i)message\\b");
    private static final Pattern ROOT_GROUP = Pattern.compile("(?i)(required|optional|repeated)\\s+group\\b");
    private static final Pattern GROUP = Pattern.compile("(?i)group\\b");
    private static final Pattern ID_LABEL = Pattern.compile("(?i)field_id=(?=-?\\d+\\s)");
    private static final Pattern END_OF_MESSAGE_NAME = Pattern.compile("[{\r\n]");
    // The next field ends a name too, so that a forgotten semicolon is an error and not a long name.
    private static final Pattern END_OF_NAME = Pattern.compile("(?i)[;{}(=\r\n]"
            + "|\\s(required|optional|repeated)\\s+(group|" + String.join("|", TYPES.keySet()) + ")[\\s(]");
    private static final Pattern END_OF_LABELLED_NAME =
            Pattern.compile("(?i)[\r\n]|[;{](?=[\\s\\h}]|$|required|optional|repeated)"
                    + "|\\((" + simpleTypes() + "Null|Undefined|Variant)\\)\\s*[;{]"
                    + "|\\((Decimal|Int|Time|Timestamp|Variant|Geometry|Geography)\\(");

    private final SchemaScanner in;

    private static String simpleTypes() {
        StringBuilder names = new StringBuilder();
        for (LogicalType.Simple type : LogicalType.Simple.values()) {
            names.append(type.name()).append('|');
        }
        return names.toString();
    }

    private SchemaParser(String text) {
        this.in = new SchemaScanner(text);
    }

    static FileSchema parse(String text) {
        return new SchemaParser(text).message();
    }

    private static Map<String, PhysicalType> types() {
        Map<String, PhysicalType> types = SchemaScanner.keywords(PhysicalType.values());
        types.put("binary", PhysicalType.BYTE_ARRAY);
        return types;
    }

    private FileSchema message() {
        in.accept(OBJECT_HEADER);
        if (!in.accept(MESSAGE) && !in.accept(ROOT_GROUP)) {
            throw in.expected(in.position(), "\"message\"");
        }
        if (in.accept(ID_LABEL)) {
            in.integer();
        }
        String name = in.textUntil(END_OF_MESSAGE_NAME);
        List<SchemaNode> fields = fields(1);
        if (!in.atEnd()) {
            throw in.expected(in.position(), "nothing after the message's closing brace");
        }
        return FileSchema.of(name, fields);
    }

    private List<SchemaNode> fields(int depth) {
        if (depth > MAX_DEPTH) {
            throw in.error(in.position(), "groups are nested more than " + MAX_DEPTH + " deep");
        }
        in.expect('{');
        List<SchemaNode> fields = new ArrayList<>();
        while (!in.accept('}')) {
            fields.add(field(depth));
        }
        in.accept(';');
        return fields;
    }

    private SchemaNode field(int depth) {
        int start = in.position();
        RepetitionType repetition = in.keyword(REPETITIONS, "required, optional, repeated or '}'");
        PhysicalType type = in.accept(GROUP)
                ? null
                : in.keyword(
                        TYPES, "group, boolean, int32, int64, int96, float, double, binary or fixed_len_byte_array");
        int length = type == PhysicalType.FIXED_LEN_BYTE_ARRAY ? length() : 0;
        boolean labelled = in.accept(ID_LABEL);
        int labelledId = labelled ? in.integer() : -1;
        String name = name(labelled);
        LogicalType logicalType = annotation(labelled);
        Integer id = fieldId(labelledId);
        if (type != null) {
            in.expect(';');
        }
        List<SchemaNode> children = type == null ? fields(depth + 1) : List.of();
        return in.checked(start, () -> new SchemaNode(name, repetition, type, length, logicalType, id, children));
    }

    private int length() {
        in.expect('(');
        int length = in.integer();
        in.expect(')');
        return length;
    }

    private String name(boolean labelled) {
        int start = in.position();
        boolean mayBeEmpty = labelled || in.sees('"');
        String name = in.textUntil(labelled ? END_OF_LABELLED_NAME : END_OF_NAME);
        if (name.isEmpty() && !mayBeEmpty) {
            throw in.expected(start, "a field name");
        }
        return name;
    }

    private @Nullable LogicalType annotation(boolean labelled) {
        if (!in.accept('(')) {
            return null;
        }
        LogicalType type = new AnnotationParser(in).parse(labelled);
        in.expect(')');
        return type;
    }

    private @Nullable Integer fieldId(int labelledId) {
        if (in.accept('=')) {
            return in.integer();
        }
        return labelledId < 0 ? null : labelledId;
    }
}
