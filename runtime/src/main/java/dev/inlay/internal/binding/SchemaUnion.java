package dev.inlay.internal.binding;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Grows the schema that holds the rows of several files, at a cost for each in proportion to its own fields. Where
 * types clash the earlier stays, so that only a read of that column fails.
 */
public final class SchemaUnion {
    /** The paths of the durations that the files count in more than one unit. */
    final Set<String> severalUnits = new HashSet<>();

    private final List<String> clashes = new ArrayList<>();
    private final Member row;

    SchemaUnion(Field first) {
        row = new Member(first, first.name);
        row.merge(first);
    }

    /** Returns a line for each column in which new files cannot stand beside a stored one. */
    public static List<String> clashes(Field stored, Field written) {
        SchemaUnion union = new SchemaUnion(stored);
        union.add(written);
        return union.clashes;
    }

    void add(Field root) {
        row.merge(root);
    }

    /** Returns the fields so far, and then as text the keys of folders that none of them stands for. */
    List<SchemaNode> fields(Collection<String> keys) {
        List<SchemaNode> fields = new ArrayList<>();
        for (Member member : row.members) {
            // What no file changes keeps its legacy shape.
            fields.add(member.isChanged(row) ? member.toNode(row) : member.field.node);
        }
        row.index.clearReservations();
        Set<String> added = new HashSet<>();
        for (String key : keys) {
            if (row.index.find(List.of(key), null).isEmpty() && added.add(FieldNames.loose(key))) {
                fields.add(SchemaNode.primitive(key, RepetitionType.OPTIONAL, LogicalType.string()));
            }
        }
        return fields;
    }

    int storedFieldCount() {
        return row.members.size();
    }

    /** One field of the union. */
    private final class Member {
        final String name;
        final @Nullable Integer id;
        final List<Member> members = new ArrayList<>(0);
        final FieldIndex<Member> index = new FieldIndex<>();
        /** The first of its kind that has a type. */
        Field field;

        SchemaNode type;
        boolean nullable;
        boolean changed;
        /** How many files have the field, and how many of them show its members. */
        int files;

        int filesWithMembers;

        Member(Field first, String name) {
            this.name = name;
            // The element of a bare repeated field shares the node, and so the id, of its list.
            id = first.parent != null && first.node.equals(first.parent.node) ? null : first.id();
            field = first;
            type = first.node;
            changed = !name.equals(first.name);
        }

        void merge(Field next) {
            files++;
            nullable |= next.nullable;
            if (next.holdsOnlyNulls()) {
                return;
            } else if (field.holdsOnlyNulls()) {
                field = next;
                type = next.node;
                changed = true;
            }
            boolean fits = WantedField.fits(next, field) || WantedField.fits(field, next);
            // Other engines see durations as bare numbers, so they would add up two units as one.
            boolean otherUnit = fits && next.isLeaf() && next.type().countsOtherUnitThan(ValueType.of(type));
            if (!fits || otherUnit) {
                clashes.add(next.path() + ": it is " + field + " there, but " + next + " in the new files");
            }
            if (otherUnit) {
                severalUnits.add(field.path());
            }
            if (fits && next.isLeaf()) {
                type = Widening.of(type, next.node);
            } else if (fits) {
                filesWithMembers++;
                mergeMembers(next);
            }
        }

        private void mergeMembers(Field group) {
            boolean byPosition = group.isRepeating() || (group.parent != null && group.parent.form == Field.Form.MAP);
            index.clearReservations();
            for (Field child : group.children) {
                index.reserve(List.of(child.name), child.id());
            }
            List<Field> added = new ArrayList<>();
            for (Field child : group.children) {
                List<Member> found = byPosition && !members.isEmpty()
                        ? List.of(members.get(child.position))
                        : index.find(List.of(child.name), child.id());
                if (found.isEmpty() || (found.size() > 1 && !found.get(0).name.equals(child.name))) {
                    added.add(child);
                } else {
                    for (Member member : found) {
                        member.merge(child);
                    }
                }
            }
            for (Field child : added) {
                // A field that was dropped and added again has the old name and a new id.
                boolean isTaken = filesWithMembers > 1 && child.id() != null && index.hasName(child.name);
                Member member = new Member(child, isTaken ? child.name + "_" + child.id() : child.name);
                member.merge(child);
                members.add(member);
                index.add(member.name, child.id(), member);
            }
        }

        private boolean isOptional(Member owner) {
            return nullable || files < owner.filesWithMembers;
        }

        boolean isChanged(Member owner) {
            boolean any = changed || !type.equals(field.node) || isOptional(owner) != field.nullable;
            for (Member member : members) {
                any = any || member.isChanged(this);
            }
            return any;
        }

        SchemaNode toNode(Member owner) {
            RepetitionType repetition = isOptional(owner) ? RepetitionType.OPTIONAL : RepetitionType.REQUIRED;
            List<SchemaNode> nodes = new ArrayList<>();
            for (Member member : members) {
                nodes.add(member.toNode(this));
            }
            SchemaNode node = switch (field.form) {
                case LEAF ->
                    new SchemaNode(name, repetition, type.type(), type.length(), type.logicalType(), null, nodes);
                case STRUCT -> SchemaNode.group(name, repetition, null, nodes);
                case ANNOTATED -> SchemaNode.group(name, repetition, type.logicalType(), nodes);
                case LIST -> SchemaNode.list(name, repetition, nodes.get(0));
                case MAP -> {
                    List<SchemaNode> entry = nodes.get(0).children();
                    SchemaNode key = entry.get(0);
                    // Some writers declare keys optional, though none may be null.
                    SchemaNode required = new SchemaNode(
                            key.name(),
                            RepetitionType.REQUIRED,
                            key.type(),
                            key.length(),
                            key.logicalType(),
                            key.fieldId(),
                            key.children());
                    yield SchemaNode.map(name, repetition, required, entry.get(1));
                }
            };
            return node.withFieldId(id);
        }
    }
}
