package dev.inlay.document;

import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.text.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and checks the schema that documents are written against. */
final class DocumentSchemas {
    /** Message syntax has no portable way to spell these in a name. */
    private static final String REFUSED_IN_NAMES = "{}(),;= \t\r\n";

    private DocumentSchemas() {}

    static FileSchema resolve(@Nullable FileSchema schema, @Nullable String docTypeName) throws IOException {
        if ((schema == null) == (docTypeName == null)) {
            throw new IllegalStateException(
                    "Give either a schema or a docTypeName; " + (schema == null ? "neither is" : "both are") + " set");
        }
        FileSchema resolved = schema != null ? schema : generated(Objects.requireNonNull(docTypeName));
        checkNames(resolved.getFields(), "");
        return resolved;
    }

    private static FileSchema generated(String typeName) throws IOException {
        if (!typeName.codePoints().allMatch(point -> point == '.' || Character.isJavaIdentifierPart(point))) {
            throw new IllegalArgumentException(
                    Quoting.quote(typeName) + " is not a type's name, such as com.acme.Person");
        }
        String resource = "META-INF/inlay/" + typeName + ".schema";
        ClassLoader loader = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), DocumentSchemas.class.getClassLoader());
        try (InputStream text = loader.getResourceAsStream(resource)) {
            if (text == null) {
                throw new IllegalArgumentException(
                        "There is no @ParquetRecord type " + typeName + ": the class path lacks " + resource
                                + ". Give the name as an import would, and check that the annotation processor ran");
            }
            return FileSchema.parse(new String(text.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    private static void checkNames(List<SchemaNode> fields, String prefix) {
        Set<String> names = new HashSet<>();
        for (SchemaNode field : fields) {
            String path = prefix + field.name();
            if (field.name().chars().anyMatch(c -> REFUSED_IN_NAMES.indexOf(c) >= 0)) {
                throw new IllegalArgumentException("Field " + Quoting.quote(path)
                        + " needs another name: those in documents cannot hold white space or any of { } ( ) , ; =");
            }
            if (!names.add(field.name())) {
                throw new IllegalArgumentException("The schema has two fields named " + path);
            }
            checkNames(field.children(), path + ".");
        }
    }
}
