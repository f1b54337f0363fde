package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.InvalidValueException;
import dev.inlay.internal.binding.Literals;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.schema.FieldPath;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the values of a row's partition columns into a folder, and a folder that anyone named into values. */
final class PartitionFolders {
    /** Folders are only remembered to save spelling them, so a long run of new ones starts the memory afresh. */
    private static final int MOST_REMEMBERED = 1 << 16;
    /** The longest name of nearly every file system. */
    private static final int MOST_NAME_BYTES = 255;

    private final List<Field> columns = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final boolean emptyAsNull;
    private final ByteSink stored = new ByteSink();
    private final Map<ByteBuffer, String> folders = new HashMap<>();

    PartitionFolders(Field root, List<String> names, boolean emptyAsNull) {
        this.emptyAsNull = emptyAsNull;
        for (String name : names) {
            Field field = root.findOne(FieldPath.dotted(name));
            if (field.depth > 0 || !field.isLeaf() || !field.type().hasText() || name.isEmpty()) {
                throw new IllegalArgumentException(
                        "A folder cannot be named after " + name + ", which is " + (field.depth > 0 ? "nested" : field)
                                + "; partition by a top-level text, number, date or time");
            } else if (keys.contains(field.name)) {
                throw new IllegalArgumentException(name + " is named twice as a partition column");
            }
            columns.add(field);
            keys.add(field.name);
        }
        if (!names.isEmpty() && columns.size() == root.children.size()) {
            throw new IllegalArgumentException("Every column is a partition column, which leaves none for the files");
        }
    }

    /** Returns the folder of the one row in a buffer, as a path under the root with a slash after each name. */
    String folderOf(GroupBuffer row) {
        if (columns.isEmpty()) {
            return "";
        }
        stored.resize(0);
        for (Field column : columns) {
            DenseValues value = ((LeafBuffer) row.children[column.position]).values();
            stored.writeByte(value.count());
            value.writePlain(stored);
        }
        String folder = folders.get(ByteBuffer.wrap(stored.array(), 0, stored.size()));
        if (folder == null) {
            if (folders.size() == MOST_REMEMBERED) {
                folders.clear();
            }
            folder = spell(stored.source());
            folders.put(ByteBuffer.wrap(stored.toByteArray()), folder);
        }
        return folder;
    }

    private String spell(ByteSource plain) {
        StringBuilder folder = new StringBuilder();
        for (Field column : columns) {
            Vector values = column.type().newVector();
            values.readPlain(plain, plain.readByte());
            Object value = values.size() == 0 ? null : column.type().readWithUnit(values, 0);
            folder.append(name(column, value == null ? null : column.type().format(value)))
                    .append('/');
        }
        return folder.toString();
    }

    private String name(Field column, @Nullable String text) {
        boolean empty = text != null && text.isEmpty();
        if (empty && !(emptyAsNull && column.nullable)) {
            throw new InvalidValueException(
                    column.path(),
                    "is empty, and Spark refuses a dataset with a folder for that; give it a value, or "
                            + (column.nullable ? "" : "make it optional and ") + "store it as null by emptyAsNull()");
        }
        String name = DatasetLayout.folderName(column.name, empty ? null : text);
        int bytes = name.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_NAME_BYTES) {
            throw new InvalidValueException(
                    column.path(),
                    "gives a folder's name of " + bytes + " bytes, above the " + MOST_NAME_BYTES
                            + " that file systems allow; partition by a shorter value");
        }
        return name;
    }

    /**
     * Returns what a folder stands for, which is equal for all the spellings of one partition.
     *
     * @param exactly whether the path must have no folders but those of the partition columns
     * @throws IllegalArgumentException with the reason, if it is no partition by these columns
     */
    List<?> valuesOf(String folder, boolean exactly) {
        Map<String, @Nullable String> texts = DatasetLayout.partitionValues(folder);
        if (!keys.equals(List.copyOf(texts.keySet()))) {
            throw new IllegalArgumentException(
                    "it is partitioned by " + texts.keySet() + ", but the new files by " + keys);
        } else if (exactly && folder.chars().filter(unit -> unit == '/').count() != keys.size()) {
            throw new IllegalArgumentException("its folder " + folder + " is more than a partition's");
        }
        List<@Nullable Object> values = new ArrayList<>();
        for (Field column : columns) {
            values.add(valueOf(column, texts.get(column.name), exactly));
        }
        return values;
    }

    private @Nullable Object valueOf(Field column, @Nullable String text, boolean exactly) {
        if (text == null || (text.isEmpty() && emptyAsNull)) {
            return null;
        }
        try {
            // Only a writer that replaces by value needs to know which instant a local time is.
            Object value = Literals.ofFolder(column.type(), text, exactly ? null : ZoneOffset.UTC);
            return value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value;
        } catch (IllegalArgumentException unfit) {
            throw new IllegalArgumentException(
                    column.name + ": its folder has " + text + ", where the new files have " + column + ": "
                            + unfit.getMessage(),
                    unfit);
        }
    }
}
