package dev.inlay.internal.binding;

import java.util.List;

/**
 * One reason why a file cannot be read as a record.
 *
 * @param componentPath the names of the components, from the record down to the one at fault
 * @param message the cause and the fix
 */
public record Mismatch(List<String> componentPath, String message) {
    @Override
    public String toString() {
        return String.join(".", componentPath) + ": " + message;
    }
}
