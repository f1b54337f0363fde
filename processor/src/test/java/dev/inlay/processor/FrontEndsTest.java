package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same types give the same schemas, whichever language they are in and whichever compiler meets them. */
class FrontEndsTest {
    private static final Path EXPECTED = Path.of("src/test/resources/fixtures/twins.txt");

    /** A record that reaches the twins in another jar, where javac 17 hides their type annotations. */
    private static final String OUTER = """
            package q;
            @dev.inlay.annotations.ParquetRecord
            public record Outer(p.Twins.Annotated annotated, p.Twins.Containers containers, p.Twins.Scalars scalars) {}""";

    @TempDir
    Path folder;

    @Test
    void javacGivesTheSchemasAndTheGeneratedClassesAgree() throws Exception {
        Workspace module = new Workspace(folder).addFixture("twins-java");
        assertLoadedSchemas(module, module.javac());
    }

    @Test
    void kspGivesThemForKotlin() throws Exception {
        Workspace module = new Workspace(folder).addFixture("twins-kotlin");
        assertLoadedSchemas(module, module.buildMixed());
    }

    @Test
    void kspGivesThemForJavaAndJavacThenGeneratesNothing() throws IOException {
        Workspace module = new Workspace(folder).addFixture("twins-java");
        assertSchemas(module.ksp());
        module.javac().succeeded();
        assertEquals(List.of(), Workspace.files(module.generated, ""));
    }

    @Test
    void aRecordInAnotherJarHasTheSchemaOfItsSource() throws IOException {
        Workspace library = new Workspace(folder.resolve("library")).addFixture("twins-java");
        library.javac().succeeded();
        String together = outer("together")
                .addFixture("twins-java")
                .javac()
                .succeeded()
                .schemas()
                .get("q.Outer");
        assertEquals(
                Map.of("q.Outer", together),
                outer("javac").dependOn(library).javac().succeeded().schemas());
        assertEquals(
                Map.of("q.Outer", together),
                outer("ksp").dependOn(library).ksp().succeeded().schemas());
    }

    private Workspace outer(String name) throws IOException {
        return new Workspace(folder.resolve(name)).add("q/Outer.java", OUTER);
    }

    private static void assertSchemas(Outcome outcome) throws IOException {
        assertEquals(
                Files.readString(EXPECTED),
                String.join("", outcome.succeeded().schemas().values()));
    }

    private static void assertLoadedSchemas(Workspace module, Outcome outcome) throws Exception {
        assertSchemas(outcome);
        try (URLClassLoader loader = module.loader()) {
            for (Map.Entry<String, String> resource : outcome.schemas().entrySet()) {
                Class<?> schema = loader.loadClass(resource.getKey().replace("Twins.", "") + "Schema");
                assertEquals(
                        FileSchema.parse(resource.getValue()),
                        schema.getField("FILE_SCHEMA").get(null));
            }
        }
    }
}
