package dev.inlay.writer;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.ValueType;
import java.util.List;

/** Finds the columns that two files of one dataset have in types that no reader can take as one. */
final class SchemaClashes {
    private SchemaClashes() {}

    /** Adds a line for each clash at or under two fields of one name. Either may have fields that the other lacks. */
    static void collect(Field stored, Field written, List<String> clashes) {
        if (holdsOnlyNulls(stored) || holdsOnlyNulls(written)) {
            return;
        } else if (!fit(stored, written)) {
            clashes.add(written.path() + ": it is " + stored + " there, but " + written + " in the new files");
        } else if (written.isRepeating()) {
            collect(stored.element(), written.element(), clashes);
        } else {
            List<String> names = written.childNames();
            for (Field child : written.children) {
                for (Field match : FieldNames.match(stored, List.of(child.name), names)) {
                    collect(match, child, clashes);
                }
            }
        }
    }

    private static boolean holdsOnlyNulls(Field field) {
        return field.isLeaf() && field.type().kind == Kind.NULL;
    }

    private static boolean fit(Field stored, Field written) {
        if (!stored.isLeaf() || !written.isLeaf()) {
            return stored.hasFormOf(written);
        }
        ValueType old = stored.type();
        ValueType fresh = written.type();
        // Other engines see durations as bare numbers, so they would add up two units as one.
        return (old.convertsTo(fresh.kind) || fresh.convertsTo(old.kind)) && !old.countsOtherUnitThan(fresh);
    }
}
