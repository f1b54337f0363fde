package dev.inlay.processor.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSFile;
import dev.inlay.annotations.ParquetDefaults;
import dev.inlay.processor.model.Scopes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads what stands on a source file's package. KSP shows nothing of a module, so that is only looked for. */
final class KspScopes {
    private KspScopes() {}

    static Scopes of(Resolver resolver, KSFile file) {
        String name = file.getPackageName().asString();
        return new Scopes(List.of(Symbols.annotations(resolver.getPackageAnnotations(name))), moduleHasDefaults(file));
    }

    private static boolean moduleHasDefaults(KSFile file) {
        return Stream.iterate(
                        Path.of(file.getFilePath()), path -> path != null && !path.endsWith("src"), Path::getParent)
                .flatMap(path ->
                        Stream.of("module-info.java", "java/module-info.java").map(path::resolveSibling))
                .filter(Files::isRegularFile)
                .anyMatch(module -> Symbols.text(module.toString())
                        .matches("(?s).*@[\\w.]*" + ParquetDefaults.class.getSimpleName() + "\\b.*"));
    }
}
