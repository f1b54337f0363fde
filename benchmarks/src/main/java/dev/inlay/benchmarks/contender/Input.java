package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Kind;
import dev.inlay.benchmarks.shape.Shape;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that a writer is given. */
public final class Input {
    private static final VarHandle CACHED_HASH = cachedHash();

    private final List<Record> records;
    private final List<String> strings = new ArrayList<>();
    private @Nullable Object converted;

    public Input(Shape shape, int rows) {
        records = shape.rows(0, rows).parallel().toList();
        collect(shape.root(), records);
    }

    public List<Record> records() {
        return records;
    }

    /** Returns the rows in the form that this JVM's one writer takes, which is made only once. */
    @SuppressWarnings("unchecked")
    <T> T as(Function<List<Record>, T> form) {
        if (converted == null) {
            converted = form.apply(records);
        }
        return (T) converted;
    }

    /** Strings remember their hash. Without this, a writer would find that work done by its previous run. */
    public void forgetHashes() {
        for (String string : strings) {
            CACHED_HASH.set(string, 0);
        }
    }

    private void collect(Field field, List<?> values) {
        int[] withText = IntStream.range(0, field.children().size())
                .filter(child -> field.child(child).contains(Kind.STRING))
                .toArray();
        if (field.kind() == Kind.STRING) {
            values.stream().filter(Objects::nonNull).forEach(value -> strings.add((String) value));
        }
        for (int child : withText) {
            List<Object> parts = new ArrayList<>();
            values.stream().filter(Objects::nonNull).forEach(value -> parts.addAll(field.parts(value, child)));
            collect(field.child(child), parts);
        }
    }

    private static VarHandle cachedHash() {
        try {
            return MethodHandles.privateLookupIn(String.class, MethodHandles.lookup())
                    .findVarHandle(String.class, "hash", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The JVM needs --add-opens=java.base/java.lang=ALL-UNNAMED", e);
        }
    }
}
