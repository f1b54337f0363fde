package dev.inlay.internal.binding;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.predicate.Target;
import dev.inlay.internal.value.Numbers;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.row.PqVariant;
import dev.inlay.schema.FieldPath;
import dev.inlay.text.Quoting;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a record wants: itself, a component, or the element, key or value of one. */
final class WantedComponent extends Wanted {
    final Mapping mapping;
    final @Nullable Component component;

    WantedComponent(Mapping record) {
        this(null, record, null);
    }

    private WantedComponent(@Nullable Wanted parent, Mapping mapping, @Nullable Component component) {
        super(
                parent,
                component == null ? List.of() : component.columnNames(),
                component == null ? null : component.fieldId(),
                mapping.isNullable());
        this.mapping = mapping;
        this.component = component;
        if (mapping.shape() instanceof Shape.Struct struct) {
            for (Component child : struct.components()) {
                children.add(new WantedComponent(this, child.mapping(), child));
            }
        } else if (mapping.shape() instanceof Shape.Sequence sequence) {
            children.add(new WantedComponent(this, sequence.element(), null));
        } else if (mapping.shape() instanceof Shape.Entries map) {
            children.add(new WantedComponent(this, map.key(), null));
            children.add(new WantedComponent(this, map.value(), null));
        }
    }

    Component.Absence absence() {
        return Objects.requireNonNull(component).absence();
    }

    /** A path names components by their columns, or else by their own names. */
    @Override
    List<Wanted> find(FieldPath path) {
        List<Wanted> chain = new ArrayList<>();
        return search(path, true, new ArrayList<>(), chain) || search(path, false, new ArrayList<>(), chain)
                ? chain
                : List.of();
    }

    @Override
    List<Wanted> enter(String name) {
        int index = (children.size() == 1 ? List.of("element") : List.of("key", "value")).indexOf(name);
        return hasElements() && index >= 0 ? List.of(children.get(index)) : List.of();
    }

    @Override
    boolean hasElements() {
        return mapping.shape() instanceof Shape.Sequence || mapping.shape() instanceof Shape.Entries;
    }

    private boolean search(FieldPath path, boolean byColumn, List<String> above, List<Wanted> chain) {
        List<Wanted> found = new ArrayList<>();
        for (Wanted child : children) {
            Component step = ((WantedComponent) child).component;
            if (step != null) {
                List<String> steps = new ArrayList<>(above);
                steps.add(byColumn ? step.column() : step.name());
                if (path.matches(steps)) {
                    return chain.add(child);
                } else if (found.isEmpty() && ((WantedComponent) child).search(path, byColumn, steps, found)) {
                    found.add(0, child);
                }
            }
        }
        return chain.addAll(found);
    }

    @Override
    Resolved from(Field stored, Resolver file) {
        Shape shape = mapping.shape();
        boolean isElement = Objects.requireNonNull(stored.parent).isRepeating();
        if (stored.holdsOnlyNulls()) {
            // A list of the null type may well be empty, which suits any type of element.
            return nullable || isElement
                    ? Resolved.stored(this, stored)
                    : Resolved.refused(
                            this,
                            "the file has the null type but " + typeName()
                                    + " cannot be null here; declare a type that can");
        } else if (shape instanceof Shape.Struct && !stored.isLeaf() && !stored.isRepeating()) {
            return file.byName(this, stored);
        } else if (shape instanceof Shape.Sequence && stored.isRepeating()) {
            return file.byPosition(this, stored, stored.children);
        } else if (shape instanceof Shape.Entries && stored.form == Field.Form.MAP) {
            return file.byPosition(this, stored, stored.element().children);
        } else if (shape instanceof Shape.Group group && stored.holds(group.javaClass())) {
            return Resolved.stored(this, stored);
        } else if (shape instanceof Shape.Value json
                && json.column().logicalType() == LogicalType.json()
                && json.scalar() == Scalar.STRING
                && stored.holds(PqVariant.class)) {
            return Resolved.stored(this, stored);
        } else if ((shape instanceof Shape.Value || shape instanceof Shape.Enumeration)
                && stored.isLeaf()
                && Scalars.reads(stored.type(), Scalars.of(shape))) {
            if (shape instanceof Shape.Value value
                    && value.scalar() == Scalar.DURATION
                    && stored.type().kind.isInteger()
                    && stored.type().durationUnit == null
                    && !value.unitStated()
                    && !file.mayBeFirstRelease) {
                return Resolved.refused(
                        this,
                        "the file has " + stored + " with no unit, but the component is Duration; state the"
                                + " unit on the component with @Time(unit = ...), or declare it as a number");
            }
            // A record's leaves are converted as their objects are made, which spares them a vector in between.
            return Resolved.stored(this, stored);
        }
        return Resolved.refused(
                this,
                "the file has " + TypeNames.describe(stored) + " but the " + (isElement ? "element" : "component")
                        + " is " + typeName() + "; declare it as " + TypeNames.suiting(stored));
    }

    @Override
    Resolved absentFrom(Field struct, Resolver file) {
        return switch (absence()) {
            case LITERAL ->
                Resolved.constant(
                        this,
                        Literals.parse(
                                mapping, Objects.requireNonNull(component).literal()));
            case DEFAULTED, DEFAULTED_TO_LITERAL, DEFAULTED_TO_NULL_OR_EMPTY, NULL_OR_EMPTY -> Resolved.missing(this);
            case ERROR -> Resolved.refused(this, whyAbsent(names.get(0), struct, file));
        };
    }

    private String whyAbsent(String column, Field struct, Resolver file) {
        int namesake = struct.indexOf(column);
        if (namesake >= 0) {
            return "the column of that name has the field id "
                    + struct.children.get(namesake).id()
                    + ", so it is another field; give the component that id, or @IfMissing if older files lack it";
        } else if (!file.maySuggest()) {
            return "no such column for this " + typeName() + "; add @Column(name = ...), or @IfMissing";
        }
        List<String> near = FieldNames.near(column, struct.childNames());
        return "no such column for this " + typeName() + "; " + FieldNames.suggest(column, struct.childNames())
                + " Add @Column(name = " + Quoting.quote(near.isEmpty() ? "..." : near.get(0))
                + "), or @IfMissing if older files lack it";
    }

    @Override
    @Nullable
    Object parseFolder(String text, @Nullable ZoneId zone) {
        try {
            return Literals.ofFolder(mapping, text, zone);
        } catch (IllegalArgumentException invalid) {
            boolean instant = mapping.shape() instanceof Shape.Value value && value.scalar() == Scalar.INSTANT;
            throw new IllegalArgumentException(
                    invalid.getMessage() + "; declare a type that holds it"
                            + (instant ? ", such as LocalDateTime" : ""),
                    invalid);
        }
    }

    @Override
    Target constant(Object value) {
        boolean unsigned = Scalars.of(mapping.shape()) == Scalar.UNSIGNED_LONG;
        return Target.constant(unsigned ? Numbers.unsigned((Long) value) : EnumOperands.stored(value));
    }

    @Override
    Target missing(FieldPath path, boolean isLast) {
        if (absence() == Component.Absence.DEFAULTED_TO_LITERAL) {
            return constant(
                    Literals.parse(mapping, Objects.requireNonNull(component).literal()));
        } else if (absence() == Component.Absence.DEFAULTED) {
            throw new IllegalArgumentException(
                    "The filter tests " + path
                            + ", which a file lacks and whose Kotlin default is known only to the constructor; give it @IfMissing, or a literal as its default");
        }
        return nullable || !isLast ? Target.NULL : Target.constant(List.of());
    }

    @Override
    @Nullable
    TimeUnit durationUnit() {
        return mapping.shape() instanceof Shape.Value value && value.scalar() == Scalar.DURATION ? value.unit() : null;
    }

    @Override
    String typeName() {
        return TypeNames.of(mapping);
    }
}
