package dev.inlay.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.inlay.annotations.Converter;
import dev.inlay.contract.Contract;
import dev.inlay.contract.Mapping;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.record.RecordBinding;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.StructBuilder;

/** Emits {@code PersonSchema}: the binding, the schema, the typed columns, and a factory for each record. */
final class SchemaEmitter {
    private SchemaEmitter() {}

    static TypeSpec.Builder emit(Unit unit) {
        TypeName bindingType = Code.generic(RecordBinding.class, unit.rootType());
        ClassName binding = unit.schema().nestedClass(unit.newScope().newName("Binding"));
        TypeSpec.Builder schema = TypeSpec.classBuilder(unit.schema())
                .addJavadoc("The schema of {@link $T}, and its columns for filters.\n", unit.rootType())
                .addField(FieldSpec.builder(bindingType, "BINDING", PUBLIC, STATIC, FINAL)
                        .addJavadoc("Writes and reads the record, for code that is generic over record types.\n")
                        .initializer("new $T()", binding)
                        .build())
                .addField(FieldSpec.builder(FileSchema.class, "FILE_SCHEMA", PUBLIC, STATIC, FINAL)
                        .addJavadoc("The schema of the files that are written.\n")
                        .initializer("BINDING.schema()")
                        .build())
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        ColumnsEmitter.addTo(schema, unit);
        schema.addType(binding(unit, binding, bindingType));
        unit.records().keySet().forEach(record -> schema.addType(new FactoryEmitter(unit, record).emit()));
        schema.addTypes(unit.functions().classes());
        if (!unit.converters().isEmpty()) {
            schema.addType(converters(unit));
        }
        return schema;
    }

    private static TypeSpec binding(Unit unit, ClassName name, TypeName supertype) {
        return TypeSpec.classBuilder(name)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .superclass(supertype)
                .addField(FieldSpec.builder(long.class, "serialVersionUID", PRIVATE, STATIC, FINAL)
                        .initializer("1L")
                        .build())
                // Not in a constructor, which a binding that is deserialized on another machine would skip.
                .addStaticBlock(CodeBlock.of(
                        "$T.require($L, $S);\n",
                        Contract.class,
                        Contract.VERSION,
                        unit.root().declaration().id().canonicalName()))
                .addMethod(MethodSpec.methodBuilder("mapping")
                        .addAnnotation(Override.class)
                        .addModifiers(PROTECTED)
                        .returns(Mapping.class)
                        .addStatement("return $T.MAPPING", unit.factory(unit.root()))
                        .build())
                .addMethod(MethodSpec.methodBuilder("fill")
                        .addAnnotation(Override.class)
                        .addModifiers(PROTECTED)
                        .addParameter(StructBuilder.class, "row")
                        .addParameter(unit.rootType(), "record")
                        .addStatement("$T.$N(row, record)", unit.writer(), FillEmitter.methodName(unit, unit.root()))
                        .build())
                .build();
    }

    private static TypeSpec converters(Unit unit) {
        TypeSpec.Builder holder = TypeSpec.classBuilder(unit.converterHolder()).addModifiers(STATIC, FINAL);
        unit.converters().forEach((converter, name) -> {
            TypeName type = Code.generic(Converter.class, Code.type(converter.source()), Code.type(converter.stored()));
            // Kotlin may add wildcards to a converter's type arguments, which the raw type passes over.
            boolean isGeneric = converter.isGeneric()
                    || converter.source().size() + converter.stored().size() > 2;
            holder.addField(FieldSpec.builder(type, name, STATIC, FINAL)
                    .initializer("$L$L", isGeneric ? CodeBlock.of("($T) ", Converter.class) : "", instance(converter))
                    .build());
        });
        return holder.build();
    }

    private static CodeBlock instance(ConverterDeclaration converter) {
        ClassName type = Code.name(converter.id());
        return switch (converter.instance()) {
            case SINGLETON -> CodeBlock.of("$T.INSTANCE", type);
            case CONSTRUCTOR -> CodeBlock.of("new $T()", type);
            case CONSTRUCTOR_OF_CLASS -> CodeBlock.of("new $T($T.class)", type, Code.erased(converter.source()));
        };
    }
}
