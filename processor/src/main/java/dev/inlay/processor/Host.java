package dev.inlay.processor;

import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Program;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The compiler that runs the processor, during one round. */
public interface Host {
    Program program();

    /** Returns the annotations of a class, or null if there is no such class. */
    @Nullable
    Annotations annotationsOf(ClassId id);

    /** Whether the code generated for a record may say {@code @NullMarked}. */
    boolean marksNullness(Declaration record);

    void report(CompileError error);

    /** Creates the file of a class, whose extension is {@code java}, or under KSP also {@code kt} or {@code class}. */
    OutputStream createClass(Declaration origin, ClassId id, String extension) throws IOException;

    OutputStream createResource(Declaration origin, String pathWithoutExtension, String extension) throws IOException;
}
