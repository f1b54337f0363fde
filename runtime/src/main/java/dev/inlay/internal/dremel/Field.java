package dev.inlay.internal.dremel;

import dev.inlay.internal.value.GroupType;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.LegacyCalendar;
import dev.inlay.internal.value.ValueType;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field as users see it: a struct, list, map, annotated group or leaf, without the wrappers that the format puts around lists
 * and maps. A list has one child, its element. A map has one too: the struct of its key and value.
 */
public final class Field {
    /** The shapes of a field. */
    public enum Form {
        LEAF,
        STRUCT,
        /** A group that holds one value of a {@link GroupType}. */
        ANNOTATED,
        LIST,
        MAP
    }

    public final Form form;
    /** A list's element and a map's entry have the name of the list or map. */
    public final String name;

    public final SchemaNode node;
    public final @Nullable Field parent;
    /** How many fields stand above this one, the root aside. The root's is -1. */
    public final int depth;

    /** The index of this field among its parent's children. */
    public final int position;

    public final boolean nullable;
    /** The definition level from which this field is not null. */
    public final int definition;
    /** How many lists and maps stand above this field. */
    public final int repetition;
    /** The names from the root to the node, as the file spells them. */
    public final List<String> storedPath;
    /** The index of the first leaf at or under this field, among all the file's columns. */
    public final int firstColumn;

    public final List<Field> children = new ArrayList<>(0);
    private final @Nullable ValueType type;
    /** The leaves of the whole schema, shared by all its fields. */
    private final List<Field> allLeaves;

    int endColumn;
    boolean twoLevel;
    private volatile @Nullable Map<String, List<Field>> childrenByName;
    private volatile @Nullable Map<String, List<Field>> descendantsByPath;

    Field(
            Form form,
            String name,
            SchemaNode node,
            @Nullable Field parent,
            boolean nullable,
            List<String> storedPath,
            @Nullable ValueType type) {
        this.form = form;
        this.name = name;
        this.node = node;
        this.parent = parent;
        this.nullable = nullable;
        this.storedPath = storedPath;
        this.type = type;
        int listed = parent != null && parent.isRepeating() ? 1 : 0;
        depth = parent == null ? -1 : parent.depth + 1;
        definition = parent == null ? 0 : parent.definition + listed + (nullable ? 1 : 0);
        repetition = parent == null ? 0 : parent.repetition + listed;
        allLeaves = parent == null ? new ArrayList<>() : parent.allLeaves;
        firstColumn = allLeaves.size();
        position = parent == null ? 0 : parent.children.size();
        if (parent != null) {
            parent.children.add(this);
        }
        if (form == Form.LEAF) {
            allLeaves.add(this);
        }
    }

    /** Returns the struct that is a whole row. */
    public static Field root(FileSchema schema) {
        return root(schema, LegacyCalendar.NONE);
    }

    public static Field root(FileSchema schema, LegacyCalendar calendar) {
        return new FieldTree(calendar).root(schema);
    }

    public boolean isLeaf() {
        return form == Form.LEAF;
    }

    /** Returns whether this is a leaf of the null type. */
    public boolean holdsOnlyNulls() {
        return isLeaf() && type().kind == Kind.NULL;
    }

    /** Returns the field's id. Some writers store -1 for none. */
    public @Nullable Integer id() {
        Integer id = node.fieldId();
        return id == null || id < 0 ? null : id;
    }

    public boolean isRepeating() {
        return form == Form.LIST || form == Form.MAP;
    }

    /** Returns whether this is a list in one of the legacy shapes that have no wrapper around the element. */
    public boolean isTwoLevel() {
        return twoLevel;
    }

    /** Returns the type of an annotated group, or of a struct that is one but for the annotation. */
    public @Nullable GroupType groupType() {
        if (form != Form.STRUCT) {
            return form == Form.ANNOTATED ? GroupType.of(node.logicalType()) : null;
        }
        for (GroupType group : GroupType.all()) {
            if (partsOf(group).size() == children.size()) {
                return group;
            }
        }
        return null;
    }

    /** Returns the children that hold the value of an annotated group. It may have others, which are passed over. */
    public List<Field> partsOf(GroupType group) {
        List<Field> parts = new ArrayList<>();
        for (Field child : children) {
            if (group.isPart(child.name, child.type)) {
                parts.add(child);
            }
        }
        return parts;
    }

    /** Returns why the columns of this group cannot hold values of a type, or null. */
    public @Nullable String refusalAs(GroupType group) {
        for (Field leaf : leaves()) {
            String refusal = group.refusal(leaf.name, leaf.type());
            if (refusal != null) {
                return refusal;
            }
        }
        return null;
    }

    /** Returns whether this group holds values of the Java class of an annotated group. */
    public boolean holds(Class<?> javaClass) {
        GroupType group = groupType();
        return group != null && group.javaClass == javaClass;
    }

    /** Returns whether two fields have one form, or differ only in that one lacks the other's annotation. */
    public boolean hasFormOf(Field other) {
        boolean annotated = form == Form.ANNOTATED || other.form == Form.ANNOTATED;
        return annotated ? groupType() == other.groupType() : form == other.form;
    }

    /** Returns the type of a leaf. */
    public ValueType type() {
        return Objects.requireNonNull(type);
    }

    /** Returns the element of a list, or the entry of a map. */
    public Field element() {
        return children.get(0);
    }

    /** Returns the leaves at or under this field, in schema order. */
    public List<Field> leaves() {
        return allLeaves.subList(firstColumn, endColumn);
    }

    /** Returns a leaf that shows where this field is null or empty, and is likely to be cheap to read. */
    public Field witness() {
        Field best = leaves().get(0);
        for (Field leaf : leaves()) {
            best = leaf.cost() < best.cost() ? leaf : best;
        }
        return best;
    }

    private long cost() {
        return 64L * repetition + (type().width == 0 ? 32 : type().width);
    }

    /** Returns the fields from the top level down to this one, each at the index of its depth. */
    public Field[] lineage() {
        Field[] lineage = new Field[depth + 1];
        for (Field field = this; field.parent != null; field = field.parent) {
            lineage[field.depth] = field;
        }
        return lineage;
    }

    /** Returns the position of the first child with this name, or -1. */
    public int indexOf(String childName) {
        List<Field> named = childrenByName().get(childName);
        return named == null ? -1 : named.get(0).position;
    }

    private Map<String, List<Field>> childrenByName() {
        Map<String, List<Field>> index = childrenByName;
        if (index == null) {
            index = new HashMap<>();
            for (Field child : children) {
                child.addTo(index, child.name);
            }
            childrenByName = index;
        }
        return index;
    }

    private void addTo(Map<String, List<Field>> index, String key) {
        index.putIfAbsent(key, new ArrayList<>(1));
        Objects.requireNonNull(index.get(key)).add(this);
    }

    /** Returns the child at this position, and any later one of the same name, which some writers allow. */
    public List<Field> childrenNamed(int index) {
        return Objects.requireNonNull(childrenByName().get(children.get(index).name));
    }

    public List<String> childNames() {
        List<String> names = new ArrayList<>(children.size());
        for (Field child : children) {
            names.add(child.name);
        }
        return names;
    }

    /** Returns the names that users know, from the root down. */
    public List<String> names() {
        List<String> names = new ArrayList<>(depth + 1);
        for (Field field : lineage()) {
            if (field.parent != null && !field.parent.isRepeating()) {
                names.add(field.name);
            }
        }
        return names;
    }

    public String path() {
        return depth == 0 ? name : String.join(".", names());
    }

    /** Returns the outermost fields under this one that a path names, with or without wrappers. */
    public List<Field> find(FieldPath path) {
        List<Field> found = new ArrayList<>(1);
        if (parent == null && path.names().size() == 1 && path.toString().indexOf('.') < 0) {
            // The usual case, which needs no index of all paths.
            int index = indexOf(path.toString());
            return index < 0 ? List.of() : childrenNamed(index);
        }
        Map<String, List<Field>> index = descendantsByPath;
        if (index == null) {
            index = new HashMap<>();
            indexDescendants(index);
            descendantsByPath = index;
        }
        // They are in schema order, so one that lies in a field already found starts among its columns.
        int passed = 0;
        for (Field field : index.getOrDefault(path.toString(), List.of())) {
            if (field.firstColumn >= passed && (path.matches(field.names()) || path.matches(field.storedPath))) {
                found.add(field);
                passed = field.endColumn;
            }
        }
        return found;
    }

    private void indexDescendants(Map<String, List<Field>> index) {
        for (Field child : children) {
            String known = child.path();
            String stored = String.join(".", child.storedPath);
            child.addTo(index, known);
            if (!stored.equals(known)) {
                child.addTo(index, stored);
            }
            child.indexDescendants(index);
        }
    }

    /** Returns the one field under this one that a path names, or throws with the nearest names. */
    public Field findOne(FieldPath path) {
        List<Field> found = find(path);
        if (found.size() != 1) {
            throw found.isEmpty()
                    ? notFound(path)
                    : new IllegalArgumentException(
                            path + " is the path of more than one field; give it as a list of names");
        }
        return found.get(0);
    }

    public IllegalArgumentException noChild(String childName) {
        return new IllegalArgumentException(
                owner() + " has no field " + childName + "; " + FieldNames.suggest(childName, childNames()));
    }

    public IllegalArgumentException noChild(int index, int count) {
        return new IllegalArgumentException(
                owner() + " has no field at index " + index + "; it has " + count + ", from index 0");
    }

    private String owner() {
        return parent == null ? "The row" : "Field " + path();
    }

    public IllegalArgumentException notFound(FieldPath path) {
        Set<String> paths = new LinkedHashSet<>();
        for (Field leaf : leaves()) {
            for (Field field : leaf.lineage()) {
                paths.add(field.path());
            }
        }
        return new IllegalArgumentException(
                "There is no column " + path + "; " + FieldNames.suggest(path.toString(), paths));
    }

    /** Returns the class of what {@code getValue} gives. */
    public Class<?> valueClass() {
        return switch (form) {
            case LEAF -> type().kind.scalar.boxedType();
            case STRUCT -> PqStruct.class;
            case ANNOTATED -> Objects.requireNonNull(groupType()).javaClass;
            case LIST -> PqList.class;
            case MAP -> PqMap.class;
        };
    }

    /** Returns the suffix of the getter and setter that fit this field. */
    public String accessor() {
        return switch (form) {
            case LEAF -> type().kind.accessor();
            case STRUCT -> "Struct";
            case ANNOTATED -> Objects.requireNonNull(groupType()).accessor;
            case LIST -> "List";
            case MAP -> "Map";
        };
    }

    /** Describes the field's type. */
    @Override
    public String toString() {
        return isLeaf()
                ? type().toString()
                : form == Form.ANNOTATED
                        ? "a " + node.logicalType() + " group"
                        : "a " + accessor().toLowerCase(Locale.ROOT);
    }
}
