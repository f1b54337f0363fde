package dev.inlay.processor.ksp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Nullness;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Parses the header of a Java record, which KSP does not show. It says which constructor is the canonical one, and
 * which annotations KSP must have seen for the schema to be the one that javac would give.
 */
final class RecordHeader {
    private RecordHeader() {}

    /** Returns the components in order, each with the simple names of its annotations that bear on the schema. */
    static Map<String, Set<String>> annotationsByComponent(Path source, ClassId record) {
        Map<String, Set<String>> components = new LinkedHashMap<>();
        for (Tree member : members(source, record)) {
            if (member instanceof VariableTree field
                    && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                components.put(field.getName().toString(), annotations(field));
            }
        }
        return components;
    }

    static List<? extends Tree> members(Path source, ClassId record) {
        List<? extends Tree> members = topLevel(source);
        for (String name : record.simpleNames()) {
            members = members.stream()
                    .filter(member -> member instanceof ClassTree type
                            && type.getSimpleName().contentEquals(name))
                    .flatMap(type -> ((ClassTree) type).getMembers().stream())
                    .toList();
        }
        return members;
    }

    private static List<? extends Tree> topLevel(Path source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
            // Syntax errors are for the real compilation to report.
            JavacTask task = (JavacTask) javac.getTask(
                    null, files, error -> {}, List.of("-proc:none"), null, files.getJavaFileObjects(source));
            return task.parse().iterator().next().getTypeDecls();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<String> annotations(VariableTree component) {
        Set<String> names = new HashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitAnnotation(AnnotationTree annotation, Void unused) {
                names.add(annotation.getAnnotationType().toString().replaceFirst(".*\\.", ""));
                return null;
            }
        }.scan(component, null);
        boolean isChosen = names.contains("Column") || names.contains("Ignore");
        names.removeIf(name -> (isChosen || !ForeignAnnotations.hasSimpleName(name))
                && !Nullness.isStatedBy(name)
                && ParquetRecord.class.getResource(name + ".class") == null);
        return names;
    }
}
