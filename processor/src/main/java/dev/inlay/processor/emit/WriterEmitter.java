package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.inlay.OutputFile;
import dev.inlay.Storage;
import dev.inlay.record.RecordWriter;
import dev.inlay.record.WriteBlock;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Emits {@code PersonWriter}: its entry points, and the methods that fill a row. */
final class WriterEmitter {
    private static final ParameterSpec OUTPUT = parameter(TypeName.get(OutputFile.class), "file");
    private static final ParameterSpec PATH = parameter(TypeName.get(Path.class), "path");
    private static final ParameterSpec CONFIG = parameter(TypeName.get(WriterConfig.class), "config");

    private WriterEmitter() {}

    static TypeSpec.Builder emit(Unit unit) {
        TypeSpec.Builder writer = TypeSpec.classBuilder(unit.writer())
                .addJavadoc("Writes {@link $T} records to a Parquet file.\n", unit.rootType())
                .superclass(Code.generic(RecordWriter.class, unit.rootType()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PRIVATE)
                        .addParameters(List.of(OUTPUT, CONFIG))
                        .addException(IOException.class)
                        .addStatement("super($T.BINDING, file, config)", unit.schema())
                        .build());
        addOverloads(
                writer,
                "Starts a file, which appears when the writer is committed.\n",
                MethodSpec.methodBuilder("create").returns(unit.writer()).addParameters(List.of(OUTPUT, CONFIG)),
                CodeBlock.of("return new $T(file, config);\n", unit.writer()));
        for (Class<?> source : List.of(Iterable.class, Stream.class)) {
            TypeName records = Code.generic(source, WildcardTypeName.subtypeOf(unit.rootType()));
            addOverloads(
                    writer,
                    "Writes a file of all these records, or no file if one of them fails.\n",
                    MethodSpec.methodBuilder("writeAll")
                            .addParameters(List.of(OUTPUT, parameter(records, "records"), CONFIG)),
                    CodeBlock.of(
                            "var iterator = records.iterator();\nwriteAndClose(create(file, config), iterator);\n"));
        }
        addOverloads(
                writer,
                "Writes a file of the records that a block gives, or no file if it throws.\n",
                MethodSpec.methodBuilder("writeTo")
                        .addParameters(List.of(
                                OUTPUT, CONFIG, parameter(Code.generic(WriteBlock.class, unit.writer()), "block"))),
                CodeBlock.of("writeAndClose(create(file, config), block);\n"));
        writer.addMethod(MethodSpec.methodBuilder("dataset")
                .addJavadoc("Starts to describe a folder of files, which may be partitioned.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(Code.generic(DatasetWriter.Builder.class, unit.rootType()))
                .addParameter(Path.class, "folder")
                .addStatement("return $T.BINDING.dataset(folder)", unit.schema())
                .build());
        writer.addMethod(MethodSpec.methodBuilder("dataset")
                .addJavadoc("Starts to describe the files under a prefix of a storage, which may be partitioned.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(Code.generic(DatasetWriter.Builder.class, unit.rootType()))
                .addParameter(Storage.class, "storage")
                .addParameter(String.class, "prefix")
                .addStatement("return $T.BINDING.dataset(storage, prefix)", unit.schema())
                .build());
        FillEmitter.addTo(writer, unit);
        return writer;
    }

    /** Adds a method that takes a file and a configuration, and the three that take a path or leave the latter out. */
    private static void addOverloads(TypeSpec.Builder writer, String doc, MethodSpec.Builder builder, CodeBlock body) {
        MethodSpec full = builder.build();
        for (boolean takesPath : List.of(true, false)) {
            for (boolean takesConfig : List.of(false, true)) {
                MethodSpec.Builder method = MethodSpec.methodBuilder(full.name())
                        .addJavadoc(doc)
                        .addModifiers(PUBLIC, STATIC)
                        .returns(full.returnType())
                        .addException(IOException.class);
                List<CodeBlock> arguments = new ArrayList<>();
                for (ParameterSpec parameter : full.parameters()) {
                    if (parameter.equals(CONFIG) && !takesConfig) {
                        arguments.add(CodeBlock.of("$T.defaults()", WriterConfig.class));
                    } else if (parameter.equals(OUTPUT) && takesPath) {
                        method.addParameter(PATH);
                        arguments.add(CodeBlock.of("$T.of(path)", OutputFile.class));
                    } else {
                        method.addParameter(parameter);
                        arguments.add(CodeBlock.of("$N", parameter));
                    }
                }
                String returns = full.returnType().equals(TypeName.VOID) ? "" : "return ";
                CodeBlock delegation = CodeBlock.of("$L$N($L);\n", returns, full, CodeBlock.join(arguments, ", "));
                writer.addMethod(method.addCode(takesPath || !takesConfig ? delegation : body)
                        .build());
            }
        }
    }

    private static ParameterSpec parameter(TypeName type, String name) {
        return ParameterSpec.builder(type, name).build();
    }
}
