package dev.inlay.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.javac.InlayProcessor;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;

/** The processor as a part of someone's build. */
class BuildTest {
    private static final String[] STRICT = {"-Xlint:all", "-Werror"};

    @TempDir
    Path folder;

    @Test
    void hostileNamesCompileWithoutWarningsAndRoundTrip() throws Exception {
        Workspace module = new Workspace(folder).addFixture("hostile");
        module.javac(STRICT).succeeded();
        run(module, "hostile.Main");
        for (Path source : Workspace.files(module.generated, ".java")) {
            assertTrue(Files.readString(source).chars().allMatch(c -> c < 0x80), source + " is not ASCII");
        }
    }

    @Test
    void everyTypeCompilesWithoutWarnings() throws IOException {
        // No processor claims the fixture's own JSpecify annotations.
        new Workspace(folder)
                .addFixture("twins-java")
                .javac("-Xlint:all,-processing", "-Werror")
                .succeeded();
    }

    @Test
    void aModuleUsesARecordFromAnotherModule() throws IOException {
        Workspace library = new Workspace(folder.resolve("library"))
                .add("module-info.java", "module library { requires static transitive org.jspecify; exports lib; }")
                .add("lib/Tags.java", """
                        package lib;
                        import org.jspecify.annotations.*;
                        @NullMarked public record Tags(String kind, @Nullable String note) {}""");
        library.javac().succeeded();
        Workspace application = new Workspace(folder.resolve("application"))
                .add("module-info.java", """
                        module app {
                            requires transitive library;
                            requires transitive dev.inlay.annotations;
                            requires dev.inlay.runtime;
                            exports app;
                        }""")
                .add(
                        "app/Post.java",
                        "package app; @dev.inlay.annotations.ParquetRecord public record Post(lib.Tags tags) {}")
                .dependOn(library)
                .dependOnCodecs();
        String schema = application.javac(STRICT).succeeded().schemas().get("app.Post");
        assertTrue(schema.contains("required binary kind") && schema.contains("optional binary note"), schema);
    }

    @Test
    void generatedClassesAreAsVisibleAsTheRecord() throws Exception {
        Workspace module = new Workspace(folder).add("p/Outer.java", """
                package p;
                import dev.inlay.annotations.ParquetRecord;
                public class Outer {
                    @ParquetRecord public record Open(int id) {}
                    @ParquetRecord(name = "Shy") record Closed(int id) {}
                }""");
        module.javac(STRICT).succeeded();
        try (URLClassLoader loader = module.loader()) {
            assertTrue(Modifier.isPublic(loader.loadClass("p.OpenWriter").getModifiers()));
            assertFalse(Modifier.isPublic(loader.loadClass("p.ShyWriter").getModifiers()));
        }
    }

    @Test
    void javacRunsTheProcessorWithoutKotlin() throws Exception {
        Workspace module = new Workspace(folder).addFixture("golden-java");
        String path = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !Path.of(entry).getFileName().toString().matches(".*(kotlin|symbol-processing).*"))
                .collect(joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-processor",
                InlayProcessor.class.getName(),
                "-d",
                module.classes.toString()));
        Workspace.files(module.sources, ".java").forEach(source -> command.add(source.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("CLASSPATH", path);
        Process javac = builder.start();
        String output = new String(javac.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, javac.waitFor(), output);
        assertTrue(Files.exists(module.classes.resolve("shop/OrderWriter.class")));
    }

    @Test
    void outputIsTheSameEveryTime() throws IOException {
        assertEquals(generatedText("first"), generatedText("second"));
    }

    private String generatedText(String name) throws IOException {
        Workspace module = new Workspace(folder.resolve(name)).addFixture("twins-java");
        module.javac("-proc:only").succeeded();
        StringBuilder text = new StringBuilder();
        for (Path source : Workspace.files(module.generated, ".java")) {
            text.append(Files.readString(source));
        }
        assertTrue(text.indexOf("row.setLong(ROW_ID, record.rowId());") > 0);
        return text.toString();
    }

    @Test
    void aTypeFromALaterRoundIsWaitedFor() throws IOException {
        Outcome outcome = new Workspace(folder)
                .add("A.java", "@dev.inlay.annotations.ParquetRecord record A(java.util.List<Late> late) {}")
                .javac(List.of(new LateGenerator(), new InlayProcessor()));
        assertTrue(outcome.succeeded().schemas().get("A").contains("required int32 minutes;"));
    }

    @Test
    void wideAndDeepRecordsRoundTrip() throws Exception {
        String levels = each(10, "\n", i -> "record L%d(int id, java.util.List<L%d> next) {}".formatted(i, i + 1));
        String deep =
                each(10, "", i -> "new L%d(%d, java.util.List.of(".formatted(i, i)) + "new L10(10)" + "))".repeat(10);
        Workspace module = new Workspace(folder).add("Main.java", """
                import dev.inlay.annotations.ParquetRecord;
                import java.util.List;
                import static org.junit.jupiter.api.Assertions.assertEquals;
                public class Main {
                    @ParquetRecord record Wide(%s) {}
                    @ParquetRecord record Deep(L0 top) {}
                    %s
                    record L10(int id) {}
                    public static void run(java.nio.file.Path file) throws Exception {
                        List<Wide> wide = List.of(new Wide(%s));
                        WideWriter.writeAll(file, wide);
                        assertEquals(wide, WideReader.readAll(file));
                        List<Deep> deep = List.of(new Deep(%s), new Deep(null));
                        DeepWriter.writeAll(file, deep);
                        assertEquals(deep, DeepReader.readAll(file));
                    }
                }""".formatted(
                        each(250, ", ", i -> (i % 2 == 0 ? "int c" : "String c") + i),
                        levels,
                        each(250, ", ", i -> i % 2 == 0 ? "" + i : "\"" + i + "\""),
                        deep));
        module.javac().succeeded();
        run(module, "Main");
    }

    @Test
    void aFilterWithTheWrongTypeOrNameDoesNotCompile() throws IOException {
        Outcome outcome = new Workspace(folder).add("A.java", """
                @dev.inlay.annotations.ParquetRecord record A(long id, double size, boolean on, java.util.List<String> tags) {
                    static Object a = ASchema.id().eq(5).and(ASchema.size().gt(1)).or(ASchema.tags().isNull());
                    static Object b = ASchema.id().eq("5");
                    static Object c = ASchema.id().eq(1.5);
                    static Object d = ASchema.on().gt(true);
                    static Object e = ASchema.tags().eq("x");
                    static Object f = ASchema.name();
                }""").javac();
        assertEquals(
                List.of("3", "4", "5", "6", "7"),
                outcome.errors().stream().map(error -> error.split(":", 2)[0]).toList());
    }

    @Test
    void readsAndWritesAcceptAParquetFileAmongTheResources() throws Exception {
        Workspace module = new Workspace(folder).add("A.java", """
                import dev.inlay.annotations.ParquetRecord;
                @ParquetRecord(reads = "a.parquet", writes = "a.parquet") record A(int id, String name) {}
                @ParquetRecord(reads = "a.parquet") record B(long id) {}
                @ParquetRecord(writes = "a.parquet") record C(String name, int id) {}""");
        SampleWriter.writeAll(module.classes.resolve("a.parquet"), List.of(new Sample(1, "one")));
        assertEquals(
                List.of("4: C: the schema differs from \"a.parquet\": the columns should be in the order id, name;"
                        + " change the record, or update that file if the change is meant"),
                module.javac().errors());
    }

    @Test
    void aSchemaFileMayLeaveOutTheUnitOfADurationButNotContradictIt() throws Exception {
        Workspace module = new Workspace(folder).add("A.java", """
                import dev.inlay.annotations.ParquetRecord;
                @ParquetRecord(writes = "bare") record A(java.time.Duration lap) {}
                @ParquetRecord(writes = "millis") record B(java.time.Duration lap) {}""");
        Files.writeString(module.classes.resolve("bare"), "message m { optional int64 lap; }");
        Files.writeString(module.classes.resolve("millis"), "message m { optional int64 lap (DURATION(MILLIS)); }");
        List<String> errors = module.javac().errors();
        assertEquals(1, errors.size(), errors::toString);
        assertTrue(errors.get(0).contains("in place of `optional int64 lap (DURATION(MILLIS))`"), errors::toString);
    }

    @ParquetRecord
    record Sample(int id, @Nullable String name) {}

    private void run(Workspace module, String mainClass) throws Exception {
        try (URLClassLoader loader = module.loader()) {
            ReflectionSupport.invokeMethod(
                    loader.loadClass(mainClass).getMethod("run", Path.class), null, folder.resolve("test.parquet"));
        }
    }

    private static String each(int count, String separator, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining(separator));
    }

    @SupportedAnnotationTypes("*")
    private static final class LateGenerator extends AbstractProcessor {
        private boolean done;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                try (Writer source =
                        processingEnv.getFiler().createSourceFile("Late").openWriter()) {
                    source.write("record Late(int minutes) {}");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}
