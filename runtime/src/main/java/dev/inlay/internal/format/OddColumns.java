package dev.inlay.internal.format;

import dev.inlay.internal.dremel.Field;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a footer says of some columns that a schema cannot express: an unknown annotation, or an impossible type. */
final class OddColumns {
    private final BitSet unknownAnnotations = new BitSet();
    private final Map<Integer, String> refusals = new HashMap<>();

    void note(int column, boolean unknownAnnotation, @Nullable String refusal) {
        unknownAnnotations.set(column, unknownAnnotation);
        if (refusal != null) {
            refusals.put(column, refusal);
        }
    }

    /** An annotation decides the order of the bounds, so they mean nothing without it. */
    boolean hasKnownAnnotation(Field leaf) {
        return !unknownAnnotations.get(leaf.firstColumn);
    }

    @Nullable
    String refusal(Field leaf) {
        return refusals.get(leaf.firstColumn);
    }
}
