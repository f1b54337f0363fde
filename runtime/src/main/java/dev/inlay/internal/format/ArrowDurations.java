package dev.inlay.internal.format;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.SchemaEdits;
import dev.inlay.internal.value.Kind;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The units of durations in the Arrow schema that pandas, Polars and others keep in a footer entry: a FlatBuffers
 * message in Base64, laid out by Arrow's Message.fbs and Schema.fbs. Tools copy the entry to files of other schemas,
 * so a unit counts only for a plain INT64 of the same name and nesting.
 */
final class ArrowDurations {
    static final String KEY = "ARROW:schema";

    private static final int MESSAGE_HEADER_TYPE = 1;
    private static final int MESSAGE_HEADER = 2;
    private static final int SCHEMA_FIELDS = 1;
    private static final int FIELD_NAME = 0;
    private static final int FIELD_TYPE_TAG = 2;
    private static final int FIELD_TYPE = 3;
    private static final int FIELD_CHILDREN = 5;
    private static final int DURATION_UNIT = 0;

    private static final int SCHEMA_TAG = 1;
    private static final int STRUCT_TAG = 13;
    private static final int DURATION_TAG = 18;
    private static final List<TimeUnit> UNITS =
            List.of(TimeUnit.SECONDS, TimeUnit.MILLIS, TimeUnit.MICROS, TimeUnit.NANOS);

    /** Checks the bounds of every read. */
    private final ByteBuffer bytes;

    private final SchemaEdits edits = new SchemaEdits();
    /** Offsets may share their targets, so the work is limited apart from them. */
    private long budget;

    private ArrowDurations(byte[] message) {
        bytes = ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN);
        budget = 16L * message.length;
    }

    /** Returns the schema with the units that the entry states, or the same object if it states none or is malformed. */
    static FileSchema annotate(FileSchema schema, Field root, String entry) {
        if (!hasPlainLong(root)) {
            return schema;
        }
        try {
            ArrowDurations arrow = new ArrowDurations(Base64.getDecoder().decode(entry));
            // Before Arrow 0.15, no marker stood in front of the length.
            int message = arrow.follow(arrow.bytes.getInt(0) == -1 ? 8 : 4);
            if (arrow.tag(message, MESSAGE_HEADER_TYPE) == SCHEMA_TAG) {
                arrow.struct(root, arrow.child(arrow.child(message, MESSAGE_HEADER), SCHEMA_FIELDS));
            }
            return arrow.edits.applyTo(schema);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return schema;
        }
    }

    private static boolean hasPlainLong(Field field) {
        for (Field leaf : field.leaves()) {
            if (leaf.type().kind == Kind.INT64 && leaf.type().durationUnit == null) {
                return true;
            }
        }
        return false;
    }

    private void struct(Field struct, int vector) {
        int count = bytes.getInt(vector);
        Map<String, Integer> byName = new HashMap<>();
        for (int i = 0; i < count; i++) {
            int table = element(vector, i);
            // Which of two namesakes is meant cannot be told.
            String name = name(table);
            byName.put(name, byName.containsKey(name) ? -1 : table);
        }
        for (Field child : struct.children) {
            int table = byName.getOrDefault(child.name, -1);
            if (table >= 0) {
                visit(child, table);
            }
        }
    }

    private void visit(Field field, int table) {
        if (!hasPlainLong(field)) {
            return;
        }
        int tag = tag(table, FIELD_TYPE_TAG);
        if (field.isLeaf()) {
            if (tag == DURATION_TAG) {
                int unit = slot(child(table, FIELD_TYPE), DURATION_UNIT);
                LogicalType type = LogicalType.duration(unit < 0 ? TimeUnit.MILLIS : UNITS.get(bytes.getShort(unit)));
                SchemaNode node = field.node;
                edits.replace(
                        field,
                        new SchemaNode(
                                node.name(), node.repetition(), node.type(), 0, type, node.fieldId(), List.of()));
            }
        } else if (slot(table, FIELD_CHILDREN) >= 0) {
            int children = child(table, FIELD_CHILDREN);
            int count = bytes.getInt(children);
            if (field.isRepeating()) {
                if (tag != STRUCT_TAG && count == 1) {
                    visit(field.element(), element(children, 0));
                }
            } else if (tag == STRUCT_TAG && count == 2 && field.parent != null && field.parent.form == Field.Form.MAP) {
                visit(field.children.get(0), element(children, 0));
                visit(field.children.get(1), element(children, 1));
            } else if (tag == STRUCT_TAG) {
                struct(field, children);
            }
        }
    }

    private String name(int table) {
        int text = slot(table, FIELD_NAME) < 0 ? -1 : child(table, FIELD_NAME);
        int length = text < 0 ? 0 : bytes.getInt(text);
        budget -= Integer.BYTES + Integer.toUnsignedLong(length);
        if (budget < 0) {
            throw new IllegalArgumentException("The names are longer than the message");
        }
        return text < 0 ? "" : new String(bytes.array(), text + Integer.BYTES, length, StandardCharsets.UTF_8);
    }

    /** Returns where a table holds a field, or -1 if it has its default. */
    private int slot(int table, int field) {
        int layout = table - bytes.getInt(table);
        int entry = 4 + 2 * field;
        int offset = entry < bytes.getChar(layout) ? bytes.getChar(layout + entry) : 0;
        return offset == 0 ? -1 : table + offset;
    }

    private int tag(int table, int field) {
        int at = slot(table, field);
        return at < 0 ? 0 : bytes.get(at);
    }

    private int child(int table, int field) {
        return follow(slot(table, field));
    }

    private int element(int vector, int index) {
        return follow(vector + Integer.BYTES * (index + 1));
    }

    private int follow(int at) {
        return at + bytes.getInt(at);
    }
}
