package dev.inlay.processor.ksp;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import dev.inlay.processor.Host;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Reports and writes through KSP. */
record KspHost(SymbolProcessorEnvironment environment, KspProgram program) implements Host {
    @Override
    public @Nullable Annotations annotationsOf(ClassId id) {
        KSClassDeclaration type = program.find(id);
        return type == null ? null : Symbols.annotations(type);
    }

    /** Always, so that Kotlin callers meet no platform types. */
    @Override
    public boolean marksNullness(Declaration record) {
        return true;
    }

    @Override
    public void report(CompileError error) {
        environment.getLogger().error(error.message(), (Line) error.site());
    }

    @Override
    public OutputStream createClass(Declaration origin, ClassId id, String extension) {
        return environment
                .getCodeGenerator()
                .createNewFile(dependencies(origin), id.packageName(), id.simpleName(), extension);
    }

    @Override
    public OutputStream createResource(Declaration origin, String path, String extension) {
        return environment.getCodeGenerator().createNewFileByPath(dependencies(origin), path, extension);
    }

    private Dependencies dependencies(Declaration origin) {
        return new Dependencies(false, program.file(origin));
    }
}
