package dev.inlay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each package imports only from those before it. */
class ImportsTest {
    private static final List<String> ORDER = List.of(
            "text",
            "internal.variant",
            "internal.work",
            "internal.disk",
            "internal.storage",
            "",
            "metadata",
            "schema",
            "row",
            "filter",
            "contract",
            "internal.buffer",
            "internal.thrift",
            "internal.encoding",
            "internal.codec",
            "internal.value",
            "internal.dremel",
            "internal.format",
            "internal.context",
            "internal.io",
            "internal.write",
            "internal.read",
            "internal.predicate",
            "internal.scan",
            "internal.binding",
            "writer",
            "reader",
            "record",
            "table",
            "document",
            "processor.model",
            "processor.diagnostic",
            "processor.plan",
            "processor.emit",
            "processor",
            "processor.javac",
            "processor.ksp");

    private static final Pattern REFERENCE = Pattern.compile("dev\\.inlay\\.((?:[a-z]+\\.)*)[A-Z]");

    @ParameterizedTest
    @ValueSource(strings = {"runtime", "processor"})
    void importsPointOneWay(String module) throws IOException {
        Path root = Path.of("..", module, "src/main/java/dev/inlay");
        List<String> backwards = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                int own = ORDER.indexOf(
                        root.relativize(file.getParent()).toString().replaceAll("[/\\\\]", "."));
                assertTrue(own >= 0, file + " is in a package that has no place in the order");
                for (Matcher reference = REFERENCE.matcher(Files.readString(file)); reference.find(); ) {
                    if (ORDER.indexOf(reference.group(1).replaceFirst("\\.$", "")) > own) {
                        backwards.add(root.relativize(file) + " uses " + reference.group(1));
                    }
                }
            }
        }
        assertEquals(List.of(), backwards);
    }

    @Test
    void integrationsUseOnlyThePublicApi() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../integrations"))) {
            List<Path> sources = files.filter(file -> file.toString().matches(".*[/\\\\]src[/\\\\].*\\.(java|kt)"))
                    .toList();
            assertTrue(sources.size() > 10, "The integrations were not found");
            for (Path source : sources) {
                assertFalse(Files.readString(source).contains("dev.inlay.internal"), source + " uses internals");
            }
        }
    }
}
