package dev.inlay.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.StructAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Rows as values that {@code equals} compares, in which every reader's result is expressed. A row or struct is a map
 * from names to values, with its nulls; a list is a list; a map is a list of {@link #entry entries}; bytes are {@link
 * Hex}; and any other leaf is what {@link StructAccessor#getValue} returns.
 */
public final class Plain {
    private Plain() {}

    /** Returns a struct of alternating names and values. */
    public static Map<String, Object> struct(Object... namesAndValues) {
        Map<String, Object> struct = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            struct.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return struct;
    }

    public static Map<String, Object> entry(Object key, Object value) {
        return struct("key", key, "value", value);
    }

    /** Returns a list that may hold nulls. */
    public static List<Object> list(Object... elements) {
        return Arrays.asList(elements);
    }

    public static Map<String, Object> row(StructAccessor fields) {
        Map<String, Object> struct = new LinkedHashMap<>();
        for (int i = 0; i < fields.getFieldCount(); i++) {
            struct.put(fields.getFieldName(i), of(fields.getValue(i)));
        }
        return struct;
    }

    /** Converts a result of {@code getValue} or {@code getRawValue}. */
    public static Object of(Object value) {
        if (value instanceof StructAccessor struct) {
            return row(struct);
        } else if (value instanceof PqList list) {
            return list.values().stream().map(Plain::of).toList();
        } else if (value instanceof PqMap map) {
            return map.getEntries().stream()
                    .map(entry -> entry(of(entry.getKey()), of(entry.getValue())))
                    .toList();
        }
        return value instanceof byte[] bytes ? Hex.of(bytes) : value;
    }

    public static List<Object> column(List<Map<String, Object>> rows, String name) {
        List<Object> values = new ArrayList<>();
        for (Map<String, Object> row : rows) {
            if (!row.containsKey(name)) {
                throw new AssertionError("no column " + name + " among " + row.keySet());
            }
            values.add(row.get(name));
        }
        return values;
    }

    /** Fails with the first field that differs, instead of with every row. */
    public static void assertSameRows(
            List<Map<String, Object>> expected, List<Map<String, Object>> actual, String context) {
        assertEquals(expected.size(), actual.size(), () -> "rows of " + context);
        for (int i = 0; i < expected.size(); i++) {
            if (!expected.get(i).equals(actual.get(i))) {
                for (Map.Entry<String, Object> field : expected.get(i).entrySet()) {
                    String where = "field " + field.getKey() + " in row " + i + " of " + context;
                    assertEquals(field.getValue(), actual.get(i).get(field.getKey()), where);
                }
                assertEquals(expected.get(i), actual.get(i), "row " + i + " of " + context);
            }
        }
    }
}
