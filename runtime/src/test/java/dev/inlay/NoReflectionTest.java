package dev.inlay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The runtime finds no class or member by its name, which a shrinker would have changed. */
class NoReflectionTest {
    private static final Pattern REFLECTION =
            Pattern.compile("java\\.lang\\.reflect|Class\\.forName|loadClass|getDeclared[A-Z]|getRecordComponents"
                    + "|\\bMethodHandle\\b|MethodHandles\\.\\w*[lL]ookup|FieldUpdater");

    @Test
    void theRuntimeHasNone() throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of("src/main/java"))) {
            List<Path> files = all.filter(Files::isRegularFile).toList();
            assertFalse(files.isEmpty());
            for (Path file : files) {
                REFLECTION
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(use -> found.add(file + " uses " + use.group()));
            }
        }
        assertEquals(List.of(), found);
    }
}
