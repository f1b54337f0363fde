package dev.inlay.cli;

import dev.inlay.row.PqFile;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqVariant;
import dev.inlay.row.StructAccessor;
import dev.inlay.text.Quoting;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Shows logical values as JSON, or as the cells of a table. */
final class ValueText {
    private ValueText() {}

    /** Returns text and times bare, bytes as text if they are that and otherwise in hex, and the rest as JSON. */
    static String cell(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            String text = new String(bytes, StandardCharsets.UTF_8);
            boolean isText = text.indexOf('\uFFFD') < 0 && Quoting.visible(text).equals(text);
            return isText ? text : "0x" + HexFormat.of().formatHex(bytes);
        }
        return isNested(value) ? json(value, new StringBuilder()).toString() : plain(value);
    }

    static StringBuilder json(@Nullable Object value, StringBuilder out) {
        if (value instanceof String text) {
            return Quoting.quote(text, out);
        } else if (value instanceof Long number) {
            return out.append(number.longValue());
        } else if (value instanceof Integer number) {
            return out.append(number.intValue());
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return ScalarText.append(number, out);
        } else if (value instanceof Float number && Float.isFinite(number)) {
            return out.append(number.floatValue());
        } else if (value == null || value instanceof Boolean || isExactNumber(value)) {
            return ScalarText.append(value, out);
        }
        return isNested(value)
                ? nested(value, out)
                : ScalarText.append(value, out.append('"')).append('"');
    }

    private static boolean isExactNumber(Object value) {
        return value instanceof Number && !(value instanceof Double || value instanceof Float);
    }

    private static boolean isNested(@Nullable Object value) {
        return value instanceof StructAccessor
                || value instanceof PqList
                || value instanceof PqMap
                || value instanceof PqFile
                || value instanceof PqVariant
                || value instanceof Record;
    }

    private static String plain(@Nullable Object value) {
        return value instanceof String text
                ? text
                : ScalarText.append(value, new StringBuilder()).toString();
    }

    private static StringBuilder nested(Object value, StringBuilder out) {
        if (value instanceof PqVariant) {
            return out.append(value);
        } else if (value instanceof PqList list) {
            out.append('[');
            for (int i = 0; i < list.size(); i++) {
                json(list.get(i), i == 0 ? out : out.append(','));
            }
            return out.append(']');
        }
        out.append('{');
        if (value instanceof StructAccessor struct) {
            for (int field = 0; field < struct.getFieldCount(); field++) {
                member(struct.getFieldName(field), struct.getValue(field), out);
            }
        } else if (value instanceof PqMap map) {
            for (PqMap.Entry entry : map.getEntries()) {
                Object key = entry.getKey();
                member(isNested(key) ? cell(key) : plain(key), entry.getValue(), out);
            }
        } else if (value instanceof PqFile file) {
            member("uri", file.uri(), out);
            member("offset", file.hasOffset() ? file.offset() : null, out);
            member("size", file.hasSize() ? file.size() : null, out);
            member("content_type", file.contentType(), out);
            member("checksum", file.checksum(), out);
            member("inline", file.inline(), out);
        } else {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                member(part.getName(), valueOf(part, value), out);
            }
        }
        return out.append('}');
    }

    private static @Nullable Object valueOf(RecordComponent part, Object record) {
        try {
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("A public record hides " + part, e);
        }
    }

    private static void member(String name, @Nullable Object value, StringBuilder out) {
        boolean isFirst = out.charAt(out.length() - 1) == '{';
        json(value, Quoting.quote(name, isFirst ? out : out.append(',')).append(':'));
    }
}
