package dev.inlay.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Checks what is thrown, and what it says. */
public final class Failures {
    private Failures() {}

    public static <T extends Throwable> T assertFails(Class<T> type, Executable code, String... fragments) {
        T thrown = assertThrows(type, code);
        for (String fragment : fragments) {
            assertTrue(
                    thrown.getMessage().contains(fragment), () -> "no \"" + fragment + "\" in: " + thrown.getMessage());
        }
        return thrown;
    }

    /** Returns every file and folder under a folder, by relative path. */
    public static List<String> contents(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1)
                    .map(path -> folder.relativize(path).toString())
                    .sorted()
                    .toList();
        }
    }
}
