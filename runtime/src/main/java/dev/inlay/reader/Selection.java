package dev.inlay.reader;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.GroupValues;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A field with the part of it that a projection chooses, in the projection's order. */
final class Selection {
    final Field field;
    final List<Selection> children = new ArrayList<>(0);
    /** The place, among the chosen leaves, of the first one at or under this field. */
    int column;

    private boolean whole;
    private @Nullable GroupValues groupValues;
    private final Map<String, Integer> indexes = new HashMap<>(0);

    private Selection(Field field) {
        this.field = field;
    }

    /** Returns the leaves that a projection names, as often as it names them. */
    static List<Field> leaves(Field root, ColumnProjection projection) {
        if (projection.paths().isEmpty()) {
            return root.leaves();
        }
        List<Field> leaves = new ArrayList<>();
        for (FieldPath path : projection.paths()) {
            List<Field> fields = root.find(path);
            if (fields.isEmpty()) {
                throw root.notFound(path);
            }
            for (Field field : fields) {
                leaves.addAll(field.leaves());
            }
        }
        return leaves;
    }

    /** Returns the tree of a projection, and lists its leaves. */
    static Selection of(Field root, ColumnProjection projection, List<Field> chosen) {
        Map<Field, Selection> known = new HashMap<>();
        Selection tree = new Selection(root);
        known.put(root, tree);
        for (Field leaf : leaves(root, projection)) {
            add(leaf, known);
        }
        tree.number(chosen);
        return tree;
    }

    private static Selection add(Field field, Map<Field, Selection> known) {
        Selection selection = known.get(field);
        if (selection == null) {
            Selection parent = add(Objects.requireNonNull(field.parent), known);
            selection = known.get(field);
            if (selection != null) {
                return selection;
            }
            selection = new Selection(field);
            known.put(field, selection);
            parent.indexes.putIfAbsent(field.name, parent.children.size());
            parent.children.add(selection);
            if (field.form == Field.Form.MAP) {
                // Values mean little without their keys.
                for (Field key : field.element().children.get(0).leaves()) {
                    add(key, known);
                }
            }
        }
        return selection;
    }

    private void number(List<Field> chosen) {
        column = chosen.size();
        if (field.isLeaf()) {
            chosen.add(field);
        }
        for (Selection child : children) {
            child.number(chosen);
        }
        whole = chosen.size() - column == field.leaves().size();
    }

    int indexOf(String name) {
        Integer index = indexes.get(name);
        if (index == null) {
            throw field.indexOf(name) < 0
                    ? field.noChild(name)
                    : new IllegalArgumentException("Field " + name + " is not in the projection; add it there");
        }
        return index;
    }

    /** An annotated group of which only some parts are projected is a plain struct. */
    Field.Form form() {
        return field.form == Field.Form.ANNOTATED && !isWhole() ? Field.Form.STRUCT : field.form;
    }

    boolean isWhole() {
        return whole;
    }

    /** Returns the maker of a whole annotated group's values. */
    GroupValues groupValues() {
        if (groupValues == null) {
            groupValues = new GroupValues(field, this::columnOf);
        }
        return groupValues;
    }

    private int columnOf(Field leaf) {
        Field step = leaf.lineage()[field.depth + 1];
        Selection child = children.get(indexOf(step.name));
        return step == leaf ? child.column : child.columnOf(leaf);
    }
}
