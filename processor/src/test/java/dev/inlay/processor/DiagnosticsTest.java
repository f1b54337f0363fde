package dev.inlay.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.javac.InlayProcessor;
import dev.inlay.processor.ksp.InlaySymbolProcessorProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticsTest {
    private static final Path EXPECTED = Path.of("src/test/resources/fixtures/faults.txt");

    @TempDir
    Path folder;

    @Test
    void javacReportsEveryFaultInOneRunOnItsLine() throws IOException {
        Workspace module = withSchemas("faults-java");
        Outcome outcome = module.javac("-Ainlay.schemaDir=" + module.sources.resolve("../resources"));
        assertEquals(Files.readString(EXPECTED), lines(outcome));
    }

    @Test
    void kspReportsTheSameFaultsInKotlin() throws IOException {
        String expected = Files.readString(EXPECTED)
                .replace("Object has", "Any has")
                .replace("use a record", "use a data class")
                .replace("AsInstant)", "AsInstant::class)")
                .replace("List<?> has a wildcard", "List<*> has a star or a projection")
                .replace("Map<String, String> allows", "Map<String?, String> allows")
                .replace("no component to store", "no property to store")
                .replace("add a component", "add a property")
                .replace("annotate a record", "annotate a class")
                .replace("change the record", "change the class")
                .replaceAll("(apply to|value of|not|none:) int\\b", "$1 Int")
                .replace("suit short", "suit Short")
                .replace("encode double", "encode Double");
        assertEquals(expected, lines(withSchemas("faults-kotlin").ksp()));
    }

    @Test
    void kspReportsTheSameFaultsInJava() throws IOException {
        assertEquals(
                Files.readString(EXPECTED), lines(withSchemas("faults-java").ksp()));
    }

    private Workspace withSchemas(String fixture) throws IOException {
        return new Workspace(folder)
                .addFixture(fixture)
                .add("../resources/schemas/bad.schema", "message m { required int33 id; }")
                .add("../resources/schemas/v1.schema", """
                        message Trip {
                          required int64 id;
                          required double fares;
                          required group stop { required int64 at (TIMESTAMP(MICROS,false)); }
                        }""");
    }

    private static String lines(Outcome outcome) {
        return String.join("\n", outcome.errors()) + "\n";
    }

    @Test
    void aRawTypeIsRefused() {
        assertError(3, "A.list: List is a raw type, so its columns are unknown; give its type arguments", """
                @dev.inlay.annotations.ParquetRecord
                record A(int id,
                        java.util.List list) {}""");
    }

    @Test
    void aGenericRecordThatGrowsWithoutEndIsRecursive() {
        assertError(2, "Node contains itself", """
                @dev.inlay.annotations.ParquetRecord record A(int id,
                        Node<String> root) {}
                record Node<T>(T value, Node<java.util.List<T>> left, Node<java.util.Set<T>> right) {}""");
    }

    @Test
    void aTypeThatNoRoundGeneratesIsUnresolved() {
        assertError(1, "A: Missing cannot be resolved; import it or add its dependency", """
                @dev.inlay.annotations.ParquetRecord record A(Missing missing) {}""");
    }

    @Test
    void aConverterThatNoRoundGeneratesIsUnresolved() {
        assertError(1, "A: a value of @Convert cannot be resolved", """
                @dev.inlay.annotations.ParquetRecord record A(@dev.inlay.annotations.Convert(No.class) int id) {}""");
    }

    @Test
    void aKaptStubGetsOneErrorThatPointsToKsp() {
        Compilation compilation = assertError(
                1,
                "A: A is a Kotlin class, whose nullability and defaults javac and"
                        + " kapt cannot see; run inlay-processor with KSP",
                """
                @dev.inlay.annotations.ParquetRecord @kotlin.Metadata final class A { A(int id, String name) {} }""");
        assertThat(compilation).hadErrorCount(1);
    }

    @Test
    void aKotlinClassInAJavaRecordNeedsKsp() {
        assertError(2, "A.pair: Pair is a Kotlin class", """
                @dev.inlay.annotations.ParquetRecord record A(int id,
                        kotlin.Pair<String, String> pair) {}""");
    }

    @Test
    void aGeneratedFileThatIsAmongTheSourcesCannotBeWritten() {
        assertError(1, "A: could not write the generated files: Attempt to recreate", """
                @dev.inlay.annotations.ParquetRecord record A(int id) {}
                @dev.inlay.annotations.Generated("javac") class ASchema {}""");
    }

    @Test
    void aFaultInAnotherJarIsReportedOnTheComponentThatUsesIt() throws IOException {
        Workspace library = new Workspace(folder.resolve("library")).add("lib/Box.java", """
                package lib;
                public record Box(Secret secret, Object thing) {}
                record Secret(int id) {}""");
        library.javac().succeeded();
        Outcome outcome = new Workspace(folder.resolve("app"))
                .dependOn(library)
                .add("app/A.java", """
                package app;
                @dev.inlay.annotations.ParquetRecord record A(int id,
                        lib.Box box) {}""")
                .javac();
        assertEquals(
                List.of(
                        "3: A.box.secret: " + Problem.INACCESSIBLE.describe("lib.Secret", "app"),
                        "3: A.box.thing: Object has no Parquet type; use a record, store it with @Convert, or mark it @Ignore"),
                outcome.errors());
    }

    @Test
    void aFaultInASharedRecordIsReportedOnce() {
        assertThat(assertError(3, "C.thing: Object has no Parquet type", """
                @dev.inlay.annotations.ParquetRecord record A(C c, C again) {}
                @dev.inlay.annotations.ParquetRecord record B(C c) {}
                record C(Object thing) {}""")).hadErrorCount(1);
    }

    @Test
    void faultsThatOnlyKspMeetsPointAtTheirLines() throws IOException {
        String inKotlin = "use a data class, store it with @Convert, or mark it @Ignore";
        Outcome outcome =
                new Workspace(folder).add("K.kt", """
                import dev.inlay.annotations.*
                @JvmInline value class Name(val text: String?)
                @ParquetRecord class A(
                    private val secret: Int,
                    lost: Int,
                    val name: Name?,
                    val full: Full,
                ) {
                    var state = 0
                    @Ignore var cache = 0
                }
                @ParquetRecord class B private constructor(val id: Int)
                @ParquetRecord class `C d`(val id: Int)
                @ParquetRecord class E(val unit: Unit, val units: List<Unit>, val id: Int = 1)
                interface Own { interface Duration }
                @ParquetRecord class F(val took: Own.Duration)
                @ParquetRecord class D(val missing: Missing)""").add("Full.java", """
                public record Full(int id,
                        @dev.inlay.annotations.Column(name = "n") int number) {
                    public Full(int id, int number) { this.id = id; this.number = number; }
                }""").ksp();
        assertEquals(
                List.of(
                        "4: A.secret: " + Problem.UNREADABLE_PARAMETER.describe(),
                        "5: A.lost: " + Problem.UNREADABLE_PARAMETER.describe(),
                        "6: A.name: " + Problem.TWO_KINDS_OF_NULL.describe("Name"),
                        "3: Full.number: " + Problem.HIDDEN_FROM_KSP.describe(),
                        "9: A.state: " + Problem.STATE_OUTSIDE_CONSTRUCTOR.describe(),
                        "12: B: " + Problem.INACCESSIBLE.describe("B", ""),
                        "13: C d: " + Problem.BAD_NAME.describe("C d"),
                        "14: E.unit: " + Problem.UNSUPPORTED.describe("Unit", inKotlin),
                        "14: E.units: " + Problem.UNSUPPORTED.describe("Unit", inKotlin),
                        "16: F.took: " + Problem.UNSUPPORTED.describe("Own.Duration", inKotlin),
                        "17: D: " + Problem.UNRESOLVED.describe("Missing")),
                outcome.errors());
    }

    @Test
    void ksp1IsToldWhatItNeeds() throws IOException {
        Outcome outcome = new Workspace(folder)
                .add("A.kt", "@dev.inlay.annotations.ParquetRecord class A(val id: Int)")
                .ksp(real -> new InlaySymbolProcessorProvider()
                        .create(new SymbolProcessorEnvironment(
                                real.getOptions(),
                                real.getKotlinVersion(),
                                real.getCodeGenerator(),
                                real.getLogger())));
        assertEquals(List.of("1: A: " + Problem.OLD_KSP.describe("this is KSP1")), outcome.errors());
    }

    @Test
    void everyProblemIsTestedAndDocumented() throws IOException {
        StringBuilder all = new StringBuilder(Files.readString(EXPECTED));
        for (Path test : Workspace.files(Path.of("src/test/java"), "Test.java")) {
            all.append(Files.readString(test));
        }
        String tests = all.toString();
        String page = Files.readString(Path.of("../docs/compile-errors.md")).replace("`", "");
        for (Problem problem : Problem.values()) {
            List<String> phrases = Stream.of(problem.format().split("%(\\d\\$)?[sd]|[;,:\"]"))
                    .map(String::strip)
                    .filter(phrase -> phrase.length() > 10)
                    .toList();
            assertFalse(phrases.isEmpty(), problem.name());
            assertTrue(
                    tests.contains(phrases.get(0)) || tests.contains("Problem." + problem), problem + " has no test");
            assertTrue(page.contains(phrases.get(0)), problem + " is not documented: " + phrases.get(0));
        }
    }

    private static Compilation assertError(int line, String message, String source) {
        JavaFileObject file = JavaFileObjects.forSourceString("A", source);
        Compilation compilation =
                Compiler.javac().withProcessors(new InlayProcessor()).compile(file);
        assertThat(compilation)
                .hadErrorContainingMatch(Pattern.quote(message))
                .inFile(file)
                .onLine(line);
        return compilation;
    }
}
