package dev.inlay.document;

import dev.inlay.InvalidValueException;
import dev.inlay.internal.buffer.AnyArrays;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldNames;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.writer.ListBuilder;
import dev.inlay.writer.MapBuilder;
import dev.inlay.writer.StructBuilder;
import java.util.Collection;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks the maps, collections and arrays of a document into one field. Built once for each file. */
final class FieldPlan {
    private final Field field;
    private final ValueForms forms;
    private final @Nullable ValueType type;
    private final FieldPlan[] children;
    /** The children that are bare repeated fields, for which no value means no elements. */
    private final int[] repeated;
    /** For each child, and last for the start, the child that came next in the latest document. */
    private final int[] successors;
    /** For each child, the key that last named it. Parsers and literals reuse keys, which spares the look-up. */
    private final @Nullable Object[] keys;

    FieldPlan(Field field, ValueForms forms) {
        this.field = field;
        this.forms = forms;
        type = field.isLeaf() ? field.type() : null;
        children = field.children.stream()
                .map(child -> new FieldPlan(child, forms))
                .toArray(FieldPlan[]::new);
        repeated = IntStream.range(0, children.length)
                .filter(child -> children[child].isBareRepeated())
                .toArray();
        successors = new int[children.length + 1];
        keys = field.childNames().toArray();
    }

    private boolean isBareRepeated() {
        return field.form == Field.Form.LIST && field.node.repetition() == RepetitionType.REPEATED;
    }

    void fill(StructBuilder struct, Map<?, ?> document) {
        int child = children.length;
        for (Map.Entry<?, ?> entry : document.entrySet()) {
            child = find(entry.getKey(), child);
            Object value = entry.getValue();
            if (value != null) {
                children[child].set(struct, child, value);
            }
        }
        for (int list : repeated) {
            if (document.get(children[list].field.name) == null) {
                struct.beginList(list).end();
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    private int find(@Nullable Object key, int previous) {
        int guess = successors[previous];
        if (keys[guess] == key) {
            return guess;
        }
        int child = key instanceof String name ? field.indexOf(name) : -1;
        if (child < 0) {
            String path = field.parent == null ? String.valueOf(key) : field.path() + "." + key;
            throw new InvalidValueException(
                    path, "is not in the schema; " + FieldNames.suggest(String.valueOf(key), field.childNames()));
        }
        successors[previous] = child;
        keys[child] = key;
        return child;
    }

    private void set(StructBuilder struct, int index, @Nullable Object value) {
        if (value == null || isSingle(value)) {
            struct.setValue(index, single(value));
        } else if (field.form == Field.Form.LIST) {
            fillList(struct.beginList(index), value);
        } else if (field.form == Field.Form.MAP) {
            fillMap(struct.beginMap(index), value);
        } else {
            fillStruct(struct.beginStruct(index), value);
        }
    }

    private void add(ListBuilder list, @Nullable Object value) {
        if (value == null || isSingle(value)) {
            list.addValue(single(value));
        } else if (field.form == Field.Form.LIST) {
            fillList(list.beginList(), value);
        } else if (field.form == Field.Form.MAP) {
            fillMap(list.beginMap(), value);
        } else {
            fillStruct(list.beginStruct(), value);
        }
    }

    /** Returns whether the writer takes the value whole. It refuses one that is not of an annotated group's class. */
    private boolean isSingle(Object value) {
        return type != null
                || field.form == Field.Form.ANNOTATED
                || (!(value instanceof Map) && field.holds(value.getClass()));
    }

    private @Nullable Object single(@Nullable Object value) {
        return type == null || value == null ? value : forms.convert(value, field, type);
    }

    private void fillStruct(StructBuilder struct, Object value) {
        fill(struct, asMap(value));
        struct.end();
    }

    private void fillList(ListBuilder list, Object value) {
        FieldPlan element = children[0];
        if (value instanceof Collection<?> elements) {
            for (Object each : elements) {
                element.add(list, each);
            }
        } else if (value instanceof Object[] elements) {
            for (Object each : elements) {
                element.add(list, each);
            }
        } else if (value.getClass().isArray() && !(value instanceof byte[] && element.holdsBytes())) {
            for (int i = 0, length = AnyArrays.length(value); i < length; i++) {
                element.add(list, AnyArrays.get(value, i));
            }
        } else {
            throw wrongType(value, "a Collection or an array of its elements");
        }
        list.end();
    }

    /** A lone {@code byte[]} for a list of binaries is a slip, which must not turn into the digits of each byte. */
    private boolean holdsBytes() {
        return type != null && !type.kind.isNumeric();
    }

    private void fillMap(MapBuilder map, Object value) {
        FieldPlan[] keyAndValue = children[0].children;
        for (Map.Entry<?, ?> entry : asMap(value).entrySet()) {
            StructBuilder struct = map.beginEntry();
            keyAndValue[0].set(struct, 0, entry.getKey());
            keyAndValue[1].set(struct, 1, entry.getValue());
            struct.end();
        }
        map.end();
    }

    private Map<?, ?> asMap(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw wrongType(value, "a Map");
    }

    private InvalidValueException wrongType(Object value, String wanted) {
        return new InvalidValueException(
                field.path(),
                "is " + field + ", which takes " + wanted + ", not a "
                        + value.getClass().getTypeName());
    }
}
