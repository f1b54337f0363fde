package dev.inlay.benchmarks.codegen;

import dev.inlay.benchmarks.shape.Field;
import dev.inlay.benchmarks.shape.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** The build step that writes the row code of every shape into one folder, and compiles it into another. */
public final class Generate {
    private static final String HEADER = """
            package dev.inlay.benchmarks.generated;

            import dev.inlay.benchmarks.contender.*;
            import java.util.*;
            """;

    private Generate() {}

    public static void main(String[] args) throws IOException {
        Path sources = Files.createDirectories(Path.of(args[0]));
        List<String> javac = new ArrayList<>(List.of("--release", "17", "-proc:none", "-d", args[1]));
        for (Shape shape : Shape.all()) {
            Field root = shape.root();
            javac.add(save(sources, root.name() + "Inlay", ByIndexSource.of(root, "Inlay", "dev.inlay")));
            javac.add(save(sources, root.name() + "Hardwood", ByIndexSource.of(root, "Hardwood", "dev.hardwood")));
            javac.add(save(sources, root.name() + "ParquetJava", ParquetJavaSource.of(root)));
        }
        System.exit(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)));
    }

    private static String save(Path folder, String name, String source) throws IOException {
        return Files.writeString(folder.resolve(name + ".java"), HEADER + source)
                .toString();
    }
}
