package dev.inlay.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compares text with a file that is checked in, so that a change to it shows in review. */
public final class Golden {
    private Golden() {}

    /** With {@code -Dinlay.update=true}, rewrites the file instead. */
    public static void assertMatches(Path file, String actual) throws IOException {
        if (Boolean.getBoolean("inlay.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, actual);
            return;
        }
        List<String> pinned = Files.readAllLines(file);
        List<String> lines = actual.lines().toList();
        for (int i = 0; i < Math.max(pinned.size(), lines.size()); i++) {
            assertEquals(
                    i < pinned.size() ? pinned.get(i) : null,
                    i < lines.size() ? lines.get(i) : null,
                    file + ":" + (i + 1) + " differs. If that is meant, run with -Dinlay.update=true and commit it");
        }
    }
}
