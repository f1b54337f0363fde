package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.InputFile;
import dev.inlay.Storage;
import dev.inlay.record.RecordQuery;
import dev.inlay.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Emits {@code PersonReader}. */
final class ReaderEmitter {
    private static final ParameterSpec PATH =
            ParameterSpec.builder(Path.class, "path").build();
    private static final ParameterSpec INPUT =
            ParameterSpec.builder(InputFile.class, "file").build();
    private static final ParameterSpec STORAGE =
            ParameterSpec.builder(Storage.class, "storage").build();
    private static final ParameterSpec FILES = ParameterSpec.builder(
                    Code.generic(List.class, TypeName.get(InputFile.class)), "files")
            .build();

    private ReaderEmitter() {}

    static TypeSpec.Builder emit(Unit unit) {
        TypeName query = Code.generic(RecordQuery.class, unit.rootType(), unit.reader());
        ClassName opener = unit.reader().nestedClass(unit.newScope().newName("Opening"));
        TypeSpec.Builder reader = TypeSpec.classBuilder(unit.reader())
                .addJavadoc("Reads {@link $T} records from a Parquet file, or a folder of them.\n", unit.rootType())
                .superclass(Code.generic(RecordReader.class, unit.rootType()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PRIVATE)
                        .addParameter(query, "query")
                        .addException(IOException.class)
                        .addStatement("super(query)")
                        .build());
        for (ParameterSpec source : List.of(PATH, INPUT, FILES)) {
            reader.addMethod(entry("from", "Starts a query, to filter or limit the records.", query, source)
                    .addStatement("return new $T($T.BINDING, $N, new $T())", query, unit.schema(), source, opener)
                    .build());
        }
        reader.addMethod(entry("from", "Starts a query of the dataset under a prefix.", query, STORAGE)
                .addParameter(String.class, "prefix")
                .addStatement("return new $T($T.BINDING, storage, prefix, new $T())", query, unit.schema(), opener)
                .build());
        TypeName records = Code.generic(List.class, unit.rootType());
        for (ParameterSpec source : List.of(PATH, INPUT)) {
            reader.addMethod(shortcut("open", "Opens a reader of every record.", unit.reader(), source));
            reader.addMethod(shortcut("readAll", "Reads every record into a list.", records, source));
        }
        // A class, because linking a lambda costs a new JVM milliseconds.
        return reader.addType(TypeSpec.classBuilder(opener)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addSuperinterface(Code.generic(RecordQuery.Opener.class, unit.rootType(), unit.reader()))
                .addMethod(MethodSpec.methodBuilder("open")
                        .addAnnotation(Override.class)
                        .addModifiers(PUBLIC)
                        .returns(unit.reader())
                        .addParameter(query, "query")
                        .addException(IOException.class)
                        .addStatement("return new $T(query)", unit.reader())
                        .build())
                .build());
    }

    private static MethodSpec shortcut(String name, String doc, TypeName result, ParameterSpec source) {
        return entry(name, doc, result, source)
                .addException(IOException.class)
                .addStatement("return from($N).$L()", source, name)
                .build();
    }

    private static MethodSpec.Builder entry(String name, String doc, TypeName result, ParameterSpec source) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", doc)
                .addModifiers(PUBLIC, STATIC)
                .returns(result)
                .addParameter(source);
    }
}
