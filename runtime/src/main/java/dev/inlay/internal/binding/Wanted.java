package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.predicate.Target;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field that a reader asks of every file. A record's mapping is one tree of these, and a schema is another. */
abstract class Wanted {
    /** The names that its column may have, the present one first. */
    final List<String> names;

    final @Nullable Integer id;
    final boolean nullable;
    final List<Wanted> children = new ArrayList<>(0);
    /** The index of this field among its parent's children. */
    final int position;

    Wanted(@Nullable Wanted parent, List<String> names, @Nullable Integer id, boolean nullable) {
        this.names = names;
        this.id = id;
        this.nullable = nullable;
        position = parent == null ? 0 : parent.children.size();
    }

    /** Returns the fields from the top level down to the one that a filter names, or none to leave that to each file. */
    abstract List<Wanted> find(FieldPath path);

    /** Resolves this field to the stored one that it has matched. */
    abstract Resolved from(Field stored, Resolver file);

    /** Resolves this field where neither the struct nor a folder has it. */
    abstract Resolved absentFrom(Field struct, Resolver file);

    /** Returns a folder's text as a value, or throws an {@link IllegalArgumentException} with the reason and the fix. */
    abstract @Nullable Object parseFolder(String text, @Nullable ZoneId zone);

    /** Returns what a filter compares where this field has one value throughout. */
    abstract Target constant(Object value);

    /** Returns what a filter compares where a file lacks this field, which is the path's last or else a struct on it. */
    Target missing(FieldPath path, boolean isLast) {
        return Target.NULL;
    }

    /** Returns whether only folders know this field, so that its text takes the type of a filter's operand. */
    boolean isUntyped() {
        return false;
    }

    abstract @Nullable TimeUnit durationUnit();

    abstract String typeName();

    /** Returns the fields down to a list's {@code element} or a map's {@code key} or {@code value}, or none. */
    abstract List<Wanted> enter(String name);

    abstract boolean hasElements();

    /** Returns the fields from this list or map down to one that a test of its elements names, or throws. */
    final List<Wanted> findInElements(FieldPath path) {
        List<String> steps = path.isDotted() ? List.of(path.toString().split("\\.", -1)) : path.names();
        List<Wanted> chain = new ArrayList<>(enter(steps.get(0)));
        for (int step = 1; step < steps.size() && !chain.isEmpty(); step++) {
            Wanted owner = chain.get(chain.size() - 1);
            String name = steps.get(step);
            Wanted found = null;
            for (Wanted child : owner.hasElements() ? List.<Wanted>of() : owner.children) {
                found = child.names.get(0).equals(name) || (found == null && child.names.contains(name))
                        ? child
                        : found;
            }
            if (found == null) {
                chain.clear();
            } else {
                chain.add(found);
            }
        }
        if (chain.isEmpty()) {
            throw new IllegalArgumentException(
                    "The elements of " + typeName() + " have no " + path
                            + "; start with element in a list, or key or value in a map, and enter an inner list with any or all");
        }
        return chain;
    }
}
