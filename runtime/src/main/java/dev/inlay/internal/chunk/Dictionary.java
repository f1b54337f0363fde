package dev.inlay.internal.chunk;

import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.value.ObjectReader;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries of a dictionary page, and the objects made of them, which all rows of the chunk share. */
final class Dictionary {
    /** Beyond this, looking a small object up misses the processor's cache, and making a new one is faster. */
    private static final int MOST_SHARED_NUMBERS = 1 << 15;

    final Vector values;
    private final boolean wholeChunk;

    private final Map<ObjectReader, @Nullable Object[]> objects = new HashMap<>(2);

    Dictionary(Vector values, boolean wholeChunk) {
        this.wholeChunk = wholeChunk;
        this.values = values;
        values.terminate();
    }

    /**
     * Returns the objects made so far, for the caller to add to, or null if they are not worth sharing. Threads may race
     * to make one, which is harmless for immutable objects.
     */
    synchronized @Nullable Object @Nullable [] objects(ObjectReader reader) {
        if (!reader.isShareable() || (values.size() > MOST_SHARED_NUMBERS && !(values instanceof BinaryVector))) {
            return null;
        }
        @Nullable Object[] made = objects.get(reader);
        if (made == null) {
            // A read of most rows needs every entry, and they are made fastest all at once.
            made = wholeChunk ? reader.readAll(values, values.size() + 1) : null;
            made = made != null ? made : new Object[values.size() + 1];
            objects.put(reader, made);
        }
        return made;
    }
}
