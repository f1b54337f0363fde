package dev.inlay.internal.read;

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
    private final Map<ObjectReader, @Nullable Object @Nullable []> objects = new HashMap<>(2);
    private long asked;

    Dictionary(Vector values, boolean wholeChunk) {
        this.values = values;
        this.wholeChunk = wholeChunk;
        values.terminate();
    }

    /** Returns an object for each entry and then a null, or null if one is unfit or they are not worth sharing. */
    synchronized @Nullable Object @Nullable [] objects(ObjectReader reader, int slots) {
        if (!objects.containsKey(reader)) {
            // A read of a few rows makes only their objects, until it has made about as many as there are entries.
            asked += slots;
            if (!reader.isShareable()
                    || (values.size() > MOST_SHARED_NUMBERS && !(values instanceof BinaryVector))
                    || (!wholeChunk && asked < values.size())) {
                return null;
            }
            objects.put(reader, reader.readAll(values, values.size() + 1));
        }
        return objects.get(reader);
    }
}
