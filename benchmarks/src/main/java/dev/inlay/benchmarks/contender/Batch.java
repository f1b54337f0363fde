package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.contender.Vector.Layer;
import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import dev.inlay.benchmarks.shape.Shape;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records taken apart into arrays, as a program that uses a column writer holds them. Text stays in strings. */
public record Batch(int rows, List<Group> groups, List<Leaf> leaves) {
    public record Group(String path, Kind kind, Layer layer) {}

    public record Leaf(String path, Vector vector) {}

    public static List<Batch> of(Shape shape, List<Record> records) {
        int size = Math.min(8_192, shape.largeRows() / 12);
        Field root = shape.root();
        return IntStream.range(0, (records.size() + size - 1) / size)
                .parallel()
                .mapToObj(index -> {
                    List<Record> part = records.subList(index * size, Math.min(records.size(), (index + 1) * size));
                    Batch batch = new Batch(part.size(), new ArrayList<>(), new ArrayList<>());
                    batch.addStruct("", root, part, List.of());
                    return batch;
                })
                .toList();
    }

    private void addStruct(String prefix, Field struct, List<?> slots, List<Layer> above) {
        for (Field field : struct.children()) {
            List<@Nullable Object> values = new ArrayList<>(slots.size());
            slots.forEach(slot -> values.add(slot == null ? null : field.in(slot)));
            add(prefix + field.name(), field, values, above);
        }
    }

    private void add(String path, Field field, List<?> slots, List<Layer> above) {
        long[] validity = field.optional() ? validity(slots) : null;
        if (field.children().isEmpty()) {
            leaves.add(new Leaf(path, new Vector(leaves.size(), rows, above, array(field, slots), validity)));
        } else if (field.kind() == Kind.STRUCT) {
            addStruct(path + ".", field, slots, field.optional() ? layer(path, field, null, validity, above) : above);
        } else {
            int[] offsets = new int[slots.size() + 1];
            List<Layer> layers = layer(path, field, offsets, validity, above);
            for (int child = 0; child < field.children().size(); child++) {
                List<Object> items = new ArrayList<>();
                for (int slot = 0; slot < slots.size(); slot++) {
                    Object value = slots.get(slot);
                    items.addAll(value == null ? List.of() : field.parts(value, child));
                    offsets[slot + 1] = items.size();
                }
                add(path + "." + field.wrapper() + "." + field.child(child).name(), field.child(child), items, layers);
            }
        }
    }

    private List<Layer> layer(
            String path, Field field, int @Nullable [] offsets, long @Nullable [] validity, List<Layer> above) {
        Layer layer = new Layer(offsets, validity);
        groups.add(new Group(path, field.kind(), layer));
        return Stream.concat(above.stream(), Stream.of(layer)).toList();
    }

    private static long[] validity(List<?> slots) {
        long[] words = new long[(slots.size() + 63) / 64];
        for (int slot = 0; slot < slots.size(); slot++) {
            words[slot / 64] |= slots.get(slot) == null ? 0 : 1L << slot;
        }
        return words;
    }

    private static Object array(Field field, List<?> slots) {
        Class<?> type = switch (Physical.typeOf(field)) {
            case BINARY -> String.class;
            case FIXED_LEN_BYTE_ARRAY -> byte[].class;
            default -> Physical.typeOf(field).javaType;
        };
        Object array = Array.newInstance(type, slots.size());
        for (int slot = 0; slot < slots.size(); slot++) {
            Object value = slots.get(slot);
            if (value != null) {
                store(array, slot, Physical.of(field, value));
            }
        }
        return array;
    }

    /** Reflection would make a native call for each value, which takes seconds. */
    private static void store(Object array, int slot, Object value) {
        if (array instanceof int[] ints) {
            ints[slot] = (int) value;
        } else if (array instanceof long[] longs) {
            longs[slot] = (long) value;
        } else if (array instanceof float[] floats) {
            floats[slot] = (float) value;
        } else if (array instanceof double[] doubles) {
            doubles[slot] = (double) value;
        } else if (array instanceof boolean[] flags) {
            flags[slot] = (boolean) value;
        } else {
            ((Object[]) array)[slot] = value;
        }
    }
}
