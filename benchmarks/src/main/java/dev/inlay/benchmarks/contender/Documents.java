package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Records as maps, which both Inlay's document writer and parquet-java's Group API start from. */
final class Documents {
    private Documents() {}

    static List<Map<String, Object>> of(Shape shape, List<Record> records) {
        Field root = shape.root();
        return records.parallelStream().map(record -> document(root, record)).toList();
    }

    private static Map<String, Object> document(Field struct, Object record) {
        Map<String, Object> document = new HashMap<>();
        for (Field field : struct.children()) {
            Object value = field.in(record);
            if (value != null) {
                document.put(field.name(), plain(field, value));
            }
        }
        return document;
    }

    private static Object plain(Field field, Object value) {
        return switch (field.kind()) {
            case STRUCT -> document(field, value);
            case LIST ->
                ((List<?>) value)
                        .stream().map(element -> plain(field.child(0), element)).toList();
            case ENUM -> value.toString();
            default -> value;
        };
    }
}
