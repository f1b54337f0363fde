package dev.inlay.processor.diagnostic;

import dev.inlay.internal.dremel.FieldNames;
import java.util.Collection;

/** The parts of messages that suggest what to write instead. */
public final class Hints {
    private Hints() {}

    /** Offers the nearest of some names, or lists them if none is near. */
    public static String nearest(String name, Collection<String> names, String ifNone) {
        return names.isEmpty() ? ifNone : FieldNames.suggest(name, names);
    }
}
