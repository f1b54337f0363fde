package dev.inlay.internal.binding;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Shape;
import dev.inlay.internal.dremel.Field;
import dev.inlay.schema.FileSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What finds no partner when a record is bound to a schema. Steps into lists and maps are no part of a path.
 *
 * @param filled the paths of the components that have no column, and get a default
 * @param unclaimed the paths of the columns that no component reads
 */
public record Leftovers(List<List<String>> filled, List<List<String>> unclaimed) {
    /** Binds a record to a schema, for the compiler to look for renames. */
    public static Leftovers of(Mapping record, FileSchema schema) {
        Leftovers leftovers = new Leftovers(new ArrayList<>(), new ArrayList<>());
        leftovers.visit(record, Field.root(schema), List.of(), List.of());
        return leftovers;
    }

    private void visit(Mapping mapping, Field field, List<String> components, List<String> columns) {
        Shape shape = mapping.shape();
        if (shape instanceof Shape.Struct struct && !field.isLeaf() && !field.isRepeating()) {
            List<Field> rest = new ArrayList<>(field.children);
            for (Component component : struct.components()) {
                List<Field> found = Binder.find(struct, component, field);
                List<String> path = append(components, component.name());
                if (found.isEmpty() && component.absence() != Component.Absence.ERROR) {
                    filled.add(path);
                }
                rest.removeAll(found);
                found.forEach(child -> visit(component.mapping(), child, path, append(columns, child.name)));
            }
            rest.forEach(child -> unclaimed.add(append(columns, child.name)));
        } else if (shape instanceof Shape.Sequence sequence && field.isRepeating()) {
            visit(sequence.element(), field.element(), components, columns);
        } else if (shape instanceof Shape.Entries map && field.form == Field.Form.MAP) {
            visit(map.key(), field.element().children.get(0), components, columns);
            visit(map.value(), field.element().children.get(1), components, columns);
        }
    }

    private static List<String> append(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
