package dev.inlay.processor.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is being compiled, as a front end presents it. Any look-up may throw {@link UnresolvedException}. */
public interface Program {
    Declaration declaration(ClassId id);

    /** Returns what a class permits, or null if it is not sealed. */
    @Nullable
    Hierarchy hierarchy(ClassId id);

    ConverterDeclaration converter(ClassId id);

    Members members(ClassId id);

    JavaClass javaClass(ClassId id);

    boolean exists(ClassId id);

    /** Whether a class is, extends or implements another. */
    boolean isSubclass(ClassId id, ClassId parent);

    /** Returns what stands around a class that is being compiled. */
    Scopes scopes(Declaration record);

    /** The folders in which a record's schema files may lie, in the order to try them. */
    List<Path> resourceFolders(Declaration record);

    /** Returns a resource of the class path, or null if there is none. */
    byte @Nullable [] resource(String name) throws IOException;
}
