package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordWriter;
import dev.inlay.writer.WriterConfig;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes and reads the instances that a compiled fixture offers, and compares them field by field. */
final class Samples {
    private Samples() {}

    static List<?> of(ClassLoader loader, String owner, String method) throws Exception {
        List<?> samples = (List<?>) loader.loadClass(owner).getMethod(method).invoke(null);
        assertFalse(samples.isEmpty());
        return samples;
    }

    static void assertComeBack(ClassLoader loader, String owner) throws Exception {
        for (Object sample : of(loader, owner, "samples")) {
            assertEquals(state(sample), state(copy(loader, sample)));
        }
    }

    @SuppressWarnings("unchecked")
    static Object copy(ClassLoader loader, Object sample) throws Exception {
        Field constant =
                loader.loadClass(sample.getClass().getSimpleName() + "Schema").getField("BINDING");
        constant.setAccessible(true);
        RecordBinding<Object> binding = (RecordBinding<Object>) constant.get(null);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        RecordWriter<Object> writer = binding.writer(OutputFile.of(file), WriterConfig.defaults());
        writer.write(sample);
        writer.commit();
        return binding.from(InputFile.of(ByteBuffer.wrap(file.toByteArray())))
                .readAll()
                .get(0);
    }

    private static Object state(Object value) {
        if (value instanceof Collection<?> elements) {
            return elements.stream().map(Samples::state).toList();
        } else if (value instanceof Map<?, ?> map) {
            return List.of(state(map.keySet()), state(map.values()));
        } else if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> state(Array.get(value, i)))
                    .toList();
        } else if (value == null
                || value instanceof Enum<?>
                || !value.getClass().getPackageName().isEmpty()) {
            return value;
        }
        List<Object> fields = new ArrayList<>(List.of(value.getClass()));
        for (Class<?> owner = value.getClass(); owner.getPackageName().isEmpty(); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    try {
                        fields.add(state(field.get(value)));
                    } catch (IllegalAccessException e) {
                        throw new LinkageError(field.toString(), e);
                    }
                }
            }
        }
        return fields;
    }
}
