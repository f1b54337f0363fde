package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;

/**
 * What a run of either front end gave.
 *
 * @param errors each as {@code line: message}
 * @param schemas the schema resources, by the record's canonical name
 */
public record Outcome(List<String> errors, Map<String, String> schemas) {
    public Outcome succeeded() {
        assertEquals(List.of(), errors);
        return this;
    }
}
