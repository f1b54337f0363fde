package dev.inlay.internal.binding;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.schema.FileSchema;
import java.util.ArrayList;
import java.util.List;

/**
 * One reason why a file cannot be read as a record.
 *
 * @param componentPath the names of the components, from the record down to the one at fault
 * @param message the cause and the fix
 */
public record Mismatch(List<String> componentPath, String message) {
    /** Returns the reasons why a file of this schema could not be read, for the compiler to report. */
    public static List<Mismatch> of(Mapping record, FileSchema schema) {
        return in(new Resolver(new WantedComponent(record), schema).tree);
    }

    static List<Mismatch> in(Resolved node) {
        Component component = ((WantedComponent) node.wanted()).component;
        List<Mismatch> found = new ArrayList<>(0);
        if (node.refusal() != null) {
            found.add(new Mismatch(new ArrayList<>(), node.refusal()));
        }
        for (Resolved child : node.children()) {
            found.addAll(in(child));
        }
        for (int i = 0; component != null && i < found.size(); i++) {
            found.get(i).componentPath.add(0, component.name());
        }
        return found;
    }

    @Override
    public String toString() {
        return String.join(".", componentPath) + ": " + message;
    }
}
