package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Stage;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueReader;
import dev.inlay.internal.value.WriteState;
import dev.inlay.schema.FieldPath;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Finds the folder of a row, by staging the row apart and looking at what its partition columns hold. */
final class PartitionKeys {
    /** Folders are only remembered to save spelling them, so a long run of new ones starts the memory afresh. */
    private static final int MOST_REMEMBERED = 1 << 16;

    private final Stage row;
    private final List<Stage> columns = new ArrayList<>();
    private final ByteSink key = new ByteSink();
    private final Map<ByteBuffer, String> folders = new HashMap<>();

    PartitionKeys(Field root, List<String> names, WriteState state) {
        row = new Stage(root, state);
        for (String name : names) {
            Field field = root.findOne(FieldPath.dotted(name));
            Kind kind = field.isLeaf() ? field.type().kind : Kind.BINARY;
            if (field.depth > 0 || kind == Kind.BINARY || kind == Kind.INTERVAL || name.isEmpty()) {
                throw new IllegalArgumentException(
                        "A folder cannot be named after " + name + ", which is " + (field.depth > 0 ? "nested" : field)
                                + "; partition by a top-level text, number, date or time");
            } else if (columns.contains(row.children[field.position])) {
                throw new IllegalArgumentException(name + " is named twice as a partition column");
            }
            columns.add(row.children[field.position]);
        }
        if (!names.isEmpty() && columns.size() == root.children.size()) {
            throw new IllegalArgumentException("Every column is a partition column, which leaves none for the files");
        }
    }

    /** Returns the folder's path under the dataset's root, with a slash after each name. */
    <T> String folderOf(T value, BiConsumer<StructBuilder, ? super T> filler) {
        if (columns.isEmpty()) {
            return "";
        }
        row.clear();
        StructBuilder builder = StructBuilder.begin(row);
        filler.accept(builder, value);
        builder.end();
        key.resize(0);
        for (Stage column : columns) {
            key.writeByte(column.count());
            column.writePlain(key);
        }
        String folder = folders.get(ByteBuffer.wrap(key.array(), 0, key.size()));
        if (folder == null) {
            if (folders.size() == MOST_REMEMBERED) {
                folders.clear();
            }
            folder = spell(key.source());
            folders.put(ByteBuffer.wrap(key.toByteArray()), folder);
        }
        return folder;
    }

    private String spell(ByteSource stored) {
        StringBuilder folder = new StringBuilder();
        for (Stage column : columns) {
            Vector values = column.type().newVector();
            values.readPlain(stored, stored.readByte());
            Object value = values.size() == 0 ? null : ValueReader.withUnit(column.type(), values, 0);
            folder.append(DatasetLayout.folderName(column.field.name, value == null ? null : text(value)))
                    .append('/');
        }
        return folder.toString();
    }

    /** Other engines want the seconds that {@code toString()} leaves out when they are zero. */
    private static String text(Object value) {
        if (value instanceof LocalDateTime local) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(local).replace('T', ' ');
        } else if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }
}
