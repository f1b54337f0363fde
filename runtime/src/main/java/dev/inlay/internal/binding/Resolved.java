package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where one file has the values of a wanted field.
 *
 * @param field the field that is stored or cast
 * @param value the constant
 * @param children a node for each child of the wanted field, if this is a stored group
 * @param unclaimed the fields of a stored struct that no child has matched
 * @param refusal why the field cannot be read, and the fix. It fails only a read that needs the field
 */
record Resolved(
        Wanted wanted,
        Origin origin,
        @Nullable Field field,
        @Nullable Object value,
        List<Resolved> children,
        List<Field> unclaimed,
        @Nullable String refusal) {

    enum Origin {
        /** In the file, in a form that the reader takes as it is. */
        STORED,
        /** In the file, in another type. Each value is converted, and refused if it would change. */
        CAST,
        /** One value for all rows, from a folder's name or a default. */
        CONSTANT,
        /** Nowhere. */
        MISSING
    }

    static Resolved group(Wanted wanted, Field field, List<Resolved> children, List<Field> unclaimed) {
        return new Resolved(wanted, Origin.STORED, field, null, List.copyOf(children), List.copyOf(unclaimed), null);
    }

    static Resolved stored(Wanted wanted, Field field) {
        return group(wanted, field, List.of(), List.of());
    }

    static Resolved cast(Wanted wanted, Field field) {
        return new Resolved(wanted, Origin.CAST, field, null, List.of(), List.of(), null);
    }

    static Resolved constant(Wanted wanted, @Nullable Object value) {
        return new Resolved(wanted, Origin.CONSTANT, null, value, List.of(), List.of(), null);
    }

    static Resolved missing(Wanted wanted) {
        return new Resolved(wanted, Origin.MISSING, null, null, List.of(), List.of(), null);
    }

    static Resolved refused(Wanted wanted, String refusal) {
        return new Resolved(wanted, Origin.MISSING, null, null, List.of(), List.of(), refusal);
    }

    Field stored() {
        return Objects.requireNonNull(field);
    }
}
