package dev.inlay.processor.javac;

import dev.inlay.processor.Host;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Program;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** Reports and writes through javac. */
record JavacHost(ProcessingEnvironment environment, Program program) implements Host {
    @Override
    public @Nullable Annotations annotationsOf(ClassId id) {
        TypeElement type = environment.getElementUtils().getTypeElement(id.canonicalName());
        return type == null ? null : Mirrors.annotations(type);
    }

    @Override
    public boolean marksNullness(Declaration record) {
        // Only a record that says it itself is sure to have JSpecify within reach.
        return Mirrors.isNullMarked(element(record)) && annotationsOf(ClassId.of(NullMarked.class)) != null;
    }

    @Override
    public void report(CompileError error) {
        environment.getMessager().printMessage(Diagnostic.Kind.ERROR, error.message(), (Element) error.site());
    }

    @Override
    public OutputStream createClass(Declaration origin, ClassId id, String extension) throws IOException {
        return environment
                .getFiler()
                .createSourceFile(id.canonicalName(), element(origin))
                .openOutputStream();
    }

    @Override
    public OutputStream createResource(Declaration origin, String path, String extension) throws IOException {
        return environment
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", path + "." + extension, element(origin))
                .openOutputStream();
    }

    private static Element element(Declaration record) {
        return (Element) Objects.requireNonNull(record.site());
    }
}
