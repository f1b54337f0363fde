package dev.inlay.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.reader.ParquetFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever shows Inlay's version agrees with the pom. */
class VersionTest {
    private static final String VERSION = System.getProperty("inlay.version");
    private static final Pattern DEPENDENCY =
            Pattern.compile("inlay-[a-z0-9-]+(?::|</artifactId>\\s*<version>)([0-9][^\"<]*)");

    @Test
    void theDocsAndTheGradleSampleAskForThisVersion() throws IOException {
        StringBuilder text = new StringBuilder(Files.readString(Path.of("kotlin/build.gradle.kts")));
        for (Path page : DocsTest.pages()) {
            text.append(Files.readString(page));
        }
        assertEquals(
                Set.of(VERSION),
                DEPENDENCY.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet()));
    }

    @Test
    void aFileNamesTheVersionThatWroteIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("orders.parquet");
        OrderWriter.writeAll(file, List.of(Order.example(1)));
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
            assertEquals(
                    "inlay version " + VERSION + " (build release)",
                    reader.getFileMetaData().createdBy());
        }
    }
}
