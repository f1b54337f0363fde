package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What rows, columns, tables and documents want: a field of the schema in which all their files are read. */
final class WantedField extends Wanted {
    private final Field field;
    private final CommonSchema common;

    WantedField(@Nullable Wanted parent, Field field, CommonSchema common) {
        super(parent, common.namesOf(field), field.id(), field.nullable);
        this.field = field;
        this.common = common;
        for (Field child : field.children) {
            children.add(new WantedField(this, child, common));
        }
    }

    @Override
    List<Wanted> find(FieldPath path) {
        List<Wanted> chain = new ArrayList<>();
        for (Field step : field.findOne(path).lineage()) {
            chain.add((chain.isEmpty() ? this : chain.get(chain.size() - 1)).children.get(step.position));
        }
        return chain;
    }

    @Override
    List<Wanted> enter(String name) {
        if (field.form != Field.Form.MAP) {
            return hasElements() && name.equals("element") ? children : List.of();
        }
        Wanted entry = children.get(0);
        int index = List.of("key", "value").indexOf(name);
        return index < 0 ? List.of() : List.of(entry, entry.children.get(index));
    }

    @Override
    boolean hasElements() {
        return field.isRepeating();
    }

    @Override
    Resolved from(Field stored, Resolver file) {
        if (stored.holdsOnlyNulls()) {
            return stored == field ? Resolved.stored(this, stored) : Resolved.cast(this, stored);
        } else if (!fits(stored, field)) {
            return Resolved.refused(
                    this,
                    "it is read as " + field + ", but is " + stored
                            + " in this file; read the files apart, or leave the column out");
        } else if (!field.isLeaf()) {
            return field.isRepeating() || Objects.requireNonNull(field.parent).form == Field.Form.MAP
                    ? file.byPosition(this, stored, stored.children)
                    : file.byName(this, stored);
        } else if (durationUnit() != null && stored.type().durationUnit == null && common.hasSeveralUnits(field)) {
            return Resolved.refused(
                    this, "it has no unit in this file, and several in the others; state its unit in a schema");
        }
        return stored.type().storesLike(field.type()) ? Resolved.stored(this, stored) : Resolved.cast(this, stored);
    }

    /** Returns whether one field's values can be another's, though each may have to be checked. */
    static boolean fits(Field stored, Field wanted) {
        return (stored.isLeaf() && wanted.isLeaf())
                ? stored.type().convertsTo(wanted.type().kind)
                : stored.hasFormOf(wanted);
    }

    @Override
    Resolved absentFrom(Field struct, Resolver file) {
        return nullable
                ? Resolved.missing(this)
                : Resolved.refused(
                        this,
                        "it is REQUIRED, and this file lacks it; "
                                + (file.maySuggest()
                                        ? FieldNames.suggest(field.name, struct.childNames())
                                        : "make it OPTIONAL in the schema"));
    }

    @Override
    @Nullable
    Object parseFolder(String text, @Nullable ZoneId zone) {
        if (!field.isLeaf()) {
            throw new IllegalArgumentException("it is read as " + field + ", which no folder can name");
        }
        Object value = Literals.ofFolder(field.type(), text, zone);
        try {
            Cast.constant(field.type(), value);
        } catch (UnfitValue unfit) {
            throw new IllegalArgumentException(unfit.getMessage(), unfit);
        }
        return value;
    }

    @Override
    Target constant(Object value) {
        return Target.constant(value);
    }

    @Override
    boolean isUntyped() {
        return common.isOnlyInFolders(field);
    }

    @Override
    @Nullable
    TimeUnit durationUnit() {
        return field.isLeaf() ? field.type().durationUnit : null;
    }

    @Override
    String typeName() {
        return field.toString();
    }
}
