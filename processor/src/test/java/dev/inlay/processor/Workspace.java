package dev.inlay.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.javac.InlayProcessor;
import dev.inlay.processor.ksp.InlaySymbolProcessorProvider;
import dev.inlay.schema.FileSchema;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apiguardian.api.API;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Assertions;

/** A user's module on disk, built by the real compilers. */
public final class Workspace {
    final Path sources;
    final Path generated;
    final Path classes;
    final List<Path> libraries = new ArrayList<>(Stream.of(
                    ParquetRecord.class,
                    FileSchema.class,
                    NullMarked.class,
                    kotlin.Unit.class,
                    Assertions.class,
                    API.class)
            .map(Workspace::locationOf)
            .toList());

    private final Path root;

    public Workspace(Path root) throws IOException {
        this.root = root;
        sources = Files.createDirectories(root.resolve("src/main/java"));
        generated = Files.createDirectories(root.resolve("generated"));
        classes = Files.createDirectories(root.resolve("classes"));
    }

    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public Workspace add(String name, String text) throws IOException {
        Path file = sources.resolve(name).normalize();
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        return this;
    }

    /** Adds the files of a folder under src/test/resources/fixtures. */
    public Workspace addFixture(String name) throws IOException {
        Path fixture = Path.of("src/test/resources/fixtures", name);
        for (Path file : files(fixture, "")) {
            add(fixture.relativize(file).toString(), Files.readString(file));
        }
        return this;
    }

    /** Adds the jar or folder that a class came from. */
    public Workspace dependOn(Class<?> library) {
        libraries.add(locationOf(library));
        return this;
    }

    Workspace dependOn(Workspace other) {
        libraries.add(other.classes);
        return this;
    }

    /** A module path must hold all that the runtime requires. */
    Workspace dependOnCodecs() {
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(".*(zstd-jni|snappy-java|aircompressor|brotli).*"))
                .forEach(entry -> libraries.add(Path.of(entry)));
        return this;
    }

    public Outcome javac(String... options) throws IOException {
        return javac(List.of(new InlayProcessor()), options);
    }

    Outcome javac(List<Processor> processors, String... options) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean isModule = Files.exists(sources.resolve("module-info.java"));
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-d", classes.toString(), "-s", generated.toString()));
        arguments.addAll(
                isModule
                        ? List.of("--module-path", join(libraries))
                        : List.of("-cp", join(libraries) + File.pathSeparator + classes));
        List<Path> inputs = new ArrayList<>(files(sources, ".java"));
        inputs.addAll(files(root.resolve("ksp"), ".java"));
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(null, files, diagnostics, arguments, null, files.getJavaFileObjectsFromPaths(inputs));
            task.setProcessors(processors);
            task.call();
        }
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                .map(diagnostic -> diagnostic.getLineNumber() + ": " + diagnostic.getMessage(Locale.ROOT))
                .toList();
        return new Outcome(errors, schemas());
    }

    Outcome ksp() throws IOException {
        return ksp(new InlaySymbolProcessorProvider());
    }

    Outcome ksp(SymbolProcessorProvider provider) throws IOException {
        File output = root.resolve("ksp").toFile();
        KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
        config.setModuleName("main");
        config.setSourceRoots(List.of(sources.toFile()));
        config.setJavaSourceRoots(List.of(sources.toFile()));
        config.setLibraries(libraries.stream().map(Path::toFile).toList());
        config.setJdkHome(new File(System.getProperty("java.home")));
        config.setJvmTarget("17");
        config.setLanguageVersion("2.3");
        config.setApiVersion("2.3");
        config.setProjectBaseDir(root.toFile());
        config.setOutputBaseDir(output);
        config.setCachesDir(new File(output, "caches"));
        config.setClassOutputDir(classes.toFile());
        config.setKotlinOutputDir(new File(output, "kotlin"));
        config.setJavaOutputDir(new File(output, "java"));
        config.setResourceOutputDir(new File(output, "resources"));
        Log log = new Log(new ArrayList<>());
        new KotlinSymbolProcessing(config.build(), List.of(provider), log).execute();
        return new Outcome(log.errors(), schemas());
    }

    /** Runs KSP, the Kotlin compiler and javac with the processor, as a mixed module's build does. */
    public Outcome buildMixed() throws IOException {
        ksp().succeeded();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        List<String> arguments = new ArrayList<>(List.of("-Werror", "-no-stdlib", "-jvm-target", "17"));
        arguments.addAll(List.of("-cp", join(libraries), "-d", classes.toString(), sources.toString()));
        for (String language : List.of("java", "kotlin")) {
            arguments.add(Files.createDirectories(root.resolve("ksp").resolve(language))
                    .toString());
        }
        ExitCode exit =
                new K2JVMCompiler().exec(new PrintStream(messages, true, UTF_8), arguments.toArray(String[]::new));
        assertEquals(ExitCode.OK, exit, () -> messages.toString(UTF_8));
        return javac("-Xlint:all,-processing,-classfile").succeeded();
    }

    /** Returns a loader of what was built. */
    public URLClassLoader loader() throws IOException {
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (Path library : libraries) {
            urls.add(library.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
    }

    private Map<String, String> schemas() throws IOException {
        Map<String, String> schemas = new TreeMap<>();
        for (Path file : files(root, ".schema")) {
            if (file.getParent().endsWith("META-INF/inlay")) {
                schemas.put(file.getFileName().toString().replace(".schema", ""), Files.readString(file));
            }
        }
        return schemas;
    }

    static List<Path> files(Path folder, String suffix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    private static String join(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private record Log(List<String> errors) implements KSPLogger {
        @Override
        public void error(String message, KSNode node) {
            // After a failure KSP adds notes of its own, on no node, about what it could not resolve.
            if (node != null) {
                errors.add(((FileLocation) node.getLocation()).getLineNumber() + ": " + message);
            } else if (errors.isEmpty()) {
                errors.add(message);
            }
        }

        @Override
        public void exception(Throwable e) {
            throw new AssertionError(e);
        }

        @Override
        public void warn(String message, KSNode node) {}

        @Override
        public void info(String message, KSNode node) {}

        @Override
        public void logging(String message, KSNode node) {}
    }
}
