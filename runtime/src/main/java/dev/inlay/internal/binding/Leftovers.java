package dev.inlay.internal.binding;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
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
        leftovers.visit(new Resolver(new WantedComponent(record), schema).tree, List.of(), List.of());
        return leftovers;
    }

    private void visit(Resolved node, List<String> components, List<String> columns) {
        for (Resolved child : node.children()) {
            Component component = ((WantedComponent) child.wanted()).component;
            if (component == null) {
                visit(child, components, columns);
            } else if (child.field() != null) {
                visit(child, append(components, component.name()), append(columns, child.stored().name));
            } else if (child.refusal() == null) {
                filled.add(append(components, component.name()));
            }
        }
        node.unclaimed().forEach(field -> unclaimed.add(append(columns, field.name)));
    }

    private static List<String> append(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
