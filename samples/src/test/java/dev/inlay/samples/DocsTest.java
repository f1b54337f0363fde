package dev.inlay.samples;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every Java or Kotlin example in the docs is quoted from code that the build compiles, and every link leads somewhere. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```(?:java|kotlin)\n(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    private static List<String> sources;

    @BeforeAll
    static void readSources() throws IOException {
        sources = new ArrayList<>();
        for (Path file : files("\\.(java|kt|kts)")) {
            sources.add(squeezed(Files.readString(file)));
        }
    }

    private static List<Path> files(String ending) throws IOException {
        try (Stream<Path> all = Files.walk(ROOT)) {
            return all.filter(file -> file.toString()
                            .replace('\\', '/')
                            .matches("(?!.*/(target|build|node_modules)/).*" + ending))
                    .toList();
        }
    }

    static List<Path> pages() throws IOException {
        return files("\\.md");
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s", "");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesAreCompiledAndLinksHold(Path page) throws IOException {
        String text = Files.readString(page);
        for (Matcher example = EXAMPLE.matcher(text); example.find(); ) {
            List<String> parts = Stream.of(example.group(1).split("// \\.\\.\\.|\n\n", -1))
                    .map(DocsTest::squeezed)
                    .toList();
            assertTrue(
                    parts.stream().allMatch(part -> sources.stream().anyMatch(source -> source.contains(part))),
                    example.group(1));
        }
        for (Matcher link = LINK.matcher(text); link.find(); ) {
            assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1));
        }
    }
}
