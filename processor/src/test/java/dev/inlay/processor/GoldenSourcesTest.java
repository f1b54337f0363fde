package dev.inlay.processor;

import dev.inlay.testing.Golden;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code that is generated for a few records is checked in. */
class GoldenSourcesTest {
    @TempDir
    Path folder;

    @Test
    void javaRecords() throws IOException {
        Workspace module = new Workspace(folder).addFixture("golden-java");
        module.javac().succeeded();
        assertGenerated("golden-java.txt", module.generated);
    }

    @Test
    void kotlinClasses() throws IOException {
        new Workspace(folder).addFixture("golden-kotlin").ksp().succeeded();
        assertGenerated("golden-kotlin.txt", folder.resolve("ksp"));
    }

    private static void assertGenerated(String golden, Path output) throws IOException {
        List<Path> sources = Stream.concat(
                        Workspace.files(output, ".java").stream(), Workspace.files(output, ".kt").stream())
                .sorted(Comparator.comparing(Path::getFileName))
                .toList();
        StringBuilder text = new StringBuilder();
        for (Path source : sources) {
            text.append("==== ").append(source.getFileName()).append('\n').append(Files.readString(source));
        }
        Golden.assertMatches(Path.of("src/test/resources/fixtures", golden), text.toString());
    }
}
