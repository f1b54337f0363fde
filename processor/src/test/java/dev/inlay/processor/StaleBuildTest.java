package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** A library's components change places, and the application is not compiled again. */
class StaleBuildTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double a         | double b                          | 59.9, 10.7   |
            double a         | double b                          | 0.0, -0.0    |
            int a            | int b                             | 1, 2         |
            Long a           | Long b                            | null, 2L     |
            boolean a        | boolean b                         | true, false  |
            int a            | @dev.inlay.annotations.Ignore int b | 1, 0       |
            String a         | String b                          | "x", "y"     | a = a.toUpperCase(); b = b.toLowerCase();
            List<String> a   | List<Long> b          | List.of("x"), List.of(1L) | a = List.copyOf(a);
            """)
    void swappedJavaComponentsAreRefused(String first, String second, String values, String body) throws Exception {
        String constructor = body == null ? "" : body;
        Workspace library = library(first + ", " + second, constructor);
        Workspace application = application(library, values);
        run(application, "write");
        assertEquals(true, run(application, "readsBack"));

        library(second + ", " + first, constructor);
        assertStale(application, "readsBack");
    }

    @Test
    void aConstructorThatSortsItsArgumentsIsNotTakenForStale() throws Exception {
        Workspace library = library("int a, int b", "");
        Workspace application = application(library, "9, 2");
        run(application, "write");

        library("int a, int b", "if (a > b) { int larger = a; a = b; b = larger; }");
        assertEquals(true, run(application, "readsBack"));
    }

    @Test
    void aConstructorThatRoundsAnewIsNotTakenForStale() throws Exception {
        String normalise = "double length = Math.sqrt(a * a + b * b); a /= length; b /= length;";
        Workspace application = application(library("double a, double b", normalise), "19, 29");
        run(application, "write");
        // The read succeeds, though this constructor moves the last bit of these values each time.
        assertEquals(false, run(application, "readsBack"));
    }

    @Test
    void swappedKotlinPropertiesAreRefused() throws Exception {
        String source = """
                package lib
                @JvmInline value class Degrees(val value: Double)
                data class Pair(%s)""";
        String first = "val a: Double = 1.0";
        String second = "val b: Degrees = Degrees(2.0)";
        Workspace library = new Workspace(folder.resolve("library"));
        library.add("Empty.java", "class Empty {}");
        library.add("Pair.kt", source.formatted(first + ", " + second)).buildMixed();
        Workspace application = new Workspace(folder.resolve("application")).dependOn(library);
        application.add("Main.kt", """
                @file:JvmName("Main")
                import dev.inlay.annotations.ParquetRecord
                import java.nio.file.Path
                import lib.Degrees
                import lib.Pair

                data class Half(val a: Double)
                @ParquetRecord data class Old(val pair: Half)
                @ParquetRecord data class Row(val pair: Pair)

                fun write(file: Path) {
                    RowWriter.writeAll(file, listOf(Row(Pair(59.9, Degrees(10.7)))))
                    OldWriter.writeAll(file.resolveSibling("old.parquet"), listOf(Old(Half(59.9))))
                }
                fun read(file: Path) = RowReader.readAll(file).single().pair.run { "$a ${b.value}" }
                fun readOld(file: Path) = read(file.resolveSibling("old.parquet"))
                """).buildMixed();
        run(application, "write");
        assertEquals("59.9 10.7", run(application, "read"));
        assertEquals("59.9 2.0", run(application, "readOld"));

        library.add("Pair.kt", source.formatted(second + ", " + first)).buildMixed();
        assertStale(application, "read");
        assertStale(application, "readOld");
    }

    private Workspace library(String components, String constructor) throws IOException {
        String source = "package lib; import java.util.List; public record Pair(%s) { public Pair { %s } }";
        Workspace library = new Workspace(folder.resolve("library"));
        library.add("lib/Pair.java", source.formatted(components, constructor))
                .javac()
                .succeeded();
        return library;
    }

    private Workspace application(Workspace library, String values) throws IOException {
        Workspace application = new Workspace(folder.resolve("application")).dependOn(library);
        application.add("Main.java", """
                import java.nio.file.Path;
                import java.util.List;
                public class Main {
                    @dev.inlay.annotations.ParquetRecord record Row(lib.Pair pair) {}
                    static List<Row> rows() { return List.of(new Row(null), new Row(new lib.Pair(%s))); }
                    public static void write(Path file) throws Exception { RowWriter.writeAll(file, rows()); }
                    public static boolean readsBack(Path file) throws Exception {
                        return RowReader.readAll(file).equals(rows());
                    }
                }""".formatted(values));
        application.javac("-Xlint:all", "-Werror").succeeded();
        return application;
    }

    private void assertStale(Workspace application, String method) {
        String message = assertThrows(IncompatibleClassChangeError.class, () -> run(application, method))
                .getMessage();
        assertTrue(message.startsWith("lib.Pair ") && message.contains("rebuild"), message);
    }

    private Object run(Workspace application, String method) throws Exception {
        try (URLClassLoader loader = application.loader()) {
            return ReflectionSupport.invokeMethod(
                    loader.loadClass("Main").getMethod(method, Path.class), null, folder.resolve("rows.parquet"));
        }
    }
}
