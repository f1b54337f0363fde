package dev.inlay.reader;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.contract.Component;
import dev.inlay.contract.Mapping;
import dev.inlay.contract.Scalar;
import dev.inlay.record.RecordBinding;
import dev.inlay.writer.StructBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Reads the files of other writers as records, which are lists of their components. */
final class QuirkRecords {
    private QuirkRecords() {}

    static Path path(String name) {
        return Path.of("src/test/resources/quirks", name);
    }

    static Component column(String name, Scalar scalar) {
        return column(name, Mapping.scalar(scalar));
    }

    static Component column(String name, Mapping mapping) {
        return Component.of(name, name, mapping.nullable());
    }

    static Mapping struct(Component... components) {
        return Mapping.record(
                "Row",
                (columns, records) -> {
                    for (int slot = 0; slot < records.length; slot++) {
                        List<Object> values = new ArrayList<>();
                        for (int i = 0; i < components.length; i++) {
                            values.add(columns.objects(i)[slot]);
                        }
                        records[slot] = columns.isPresent(slot) ? values : null;
                    }
                },
                components);
    }

    static RecordBinding<List<Object>> record(Component... components) {
        return new RecordBinding<>() {
            private static final long serialVersionUID = 1L;

            @Override
            protected Mapping mapping() {
                return struct(components);
            }

            @Override
            protected void fill(StructBuilder row, List<Object> record) {
                throw new UnsupportedOperationException();
            }
        };
    }

    static void assertRefused(String reason, Executable read) {
        String message = assertThrows(RuntimeException.class, read).getMessage();
        assertTrue(message.contains(reason), message);
    }
}
