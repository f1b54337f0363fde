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
 * @param variants the paths of the optional fields of sealed types that no variant reads
 */
public record Leftovers(List<List<String>> filled, List<List<String>> unclaimed, List<List<String>> variants) {
    /** Binds a record to a schema, for the compiler to look for renames. */
    public static Leftovers of(Mapping record, FileSchema schema) {
        Leftovers leftovers = new Leftovers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        leftovers.visit(new Resolver(new WantedComponent(record), schema).tree, List.of(), List.of());
        return leftovers;
    }

    private void visit(Resolved node, List<String> components, List<String> columns) {
        // No default stands in for a variant that is newer than the file: no row names it.
        boolean isSealed = ((WantedComponent) node.wanted()).mapping.shape() instanceof Shape.Choice;
        for (Resolved child : node.children()) {
            Component component = ((WantedComponent) child.wanted()).component;
            if (component == null) {
                visit(child, components, columns);
            } else if (child.field() != null) {
                visit(child, append(components, component.name()), append(columns, child.stored().name));
            } else if (child.refusal() == null && !isSealed) {
                filled.add(append(components, component.name()));
            }
        }
        for (Field field : node.unclaimed()) {
            (isSealed && field.nullable ? variants : unclaimed).add(append(columns, field.name));
        }
    }

    private static List<String> append(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
