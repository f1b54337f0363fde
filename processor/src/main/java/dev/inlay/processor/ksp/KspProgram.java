package dev.inlay.processor.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.Modifier;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Hierarchy;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.KotlinType;
import dev.inlay.processor.model.Members;
import dev.inlay.processor.model.Program;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.Scopes;
import dev.inlay.processor.model.UnresolvedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Presents KSP's symbols as the model. */
record KspProgram(Resolver resolver) implements Program {
    @Override
    public Declaration declaration(ClassId id) {
        KSClassDeclaration type = require(id);
        Declaration.Kind kind = kind(type, id);
        KotlinProperties kotlin = new KotlinProperties(resolver);
        Construction construction = switch (kind) {
            case JAVA_RECORD -> Construction.ofRecord(new JavaComponents(resolver).of(type));
            case KOTLIN_CLASS, VALUE_CLASS -> kotlin.primaryConstructor(type);
            case ENUM, PRIVATE_CONSTRUCTOR, KOTLIN_STUB, OTHER ->
                type.getClassKind() == ClassKind.OBJECT && !type.isCompanionObject()
                        ? new Construction(Construction.Kind.KOTLIN_OBJECT, List.of())
                        : Construction.NONE;
        };
        List<Property> properties = new ArrayList<>();
        construction.inputs().forEach(input -> properties.add(input.property()));
        if (construction.kind() == Construction.Kind.KOTLIN_CONSTRUCTOR) {
            properties.addAll(kotlin.outside(type, construction));
        }
        return new Declaration(
                id,
                kind,
                Symbols.access(type),
                type.getTypeParameters().stream().map(KspProgram::typeParameter).toList(),
                Symbols.annotations(type),
                properties,
                construction,
                kind == Declaration.Kind.ENUM ? constants(type) : List.of(),
                kind == Declaration.Kind.ENUM ? members(type) : Map.of(),
                switch (kind) {
                    case JAVA_RECORD -> JavaComponents.traits(type, properties);
                    case KOTLIN_CLASS -> KotlinProperties.traits(type);
                    case VALUE_CLASS, ENUM, PRIVATE_CONSTRUCTOR, KOTLIN_STUB, OTHER -> Set.of();
                },
                Line.of(type));
    }

    private Map<String, Annotations> members(KSClassDeclaration type) {
        Map<String, Annotations> members = new LinkedHashMap<>();
        for (KSDeclaration member : Symbols.list(type.getDeclarations())) {
            Annotations annotations = member instanceof KSPropertyDeclaration property
                    ? new KotlinProperties(resolver).annotations(property)
                    : Symbols.annotations(member);
            members.merge(Symbols.name(member), annotations, Annotations::plus);
        }
        return members;
    }

    @Override
    public @Nullable Hierarchy hierarchy(ClassId id) {
        return SealedSubclasses.of(resolver, require(id));
    }

    @Override
    public ConverterDeclaration converter(ClassId id) {
        return new KspConverters(resolver).read(id, require(id));
    }

    @Override
    public Members members(ClassId id) {
        return new KspMembers(resolver, require(id)).read();
    }

    @Override
    public JavaClass javaClass(ClassId id) {
        return new KspClasses(resolver, require(id)).read();
    }

    @Override
    public boolean exists(ClassId id) {
        return find(id) != null;
    }

    @Override
    public boolean isSubclass(ClassId id, ClassId parent) {
        return KspConverters.isSubclass(require(id), parent.canonicalName());
    }

    @Override
    public Scopes scopes(Declaration record) {
        KSFile file = require(record.id()).getContainingFile();
        return file == null ? new Scopes(List.of(), false) : KspScopes.of(resolver, file);
    }

    /** KSP shows no resources, but both Maven and Gradle keep them in {@code src/<set>/resources}. */
    @Override
    public List<Path> resourceFolders(Declaration record) {
        for (Path folder = Path.of(file(record).getFilePath()); folder != null; folder = folder.getParent()) {
            Path parent = folder.getParent();
            if (parent != null && parent.endsWith("src") && Files.isDirectory(folder.resolve("resources"))) {
                return List.of(folder.resolve("resources"));
            }
        }
        return List.of();
    }

    @Override
    public byte @Nullable [] resource(String name) {
        return null;
    }

    @Nullable
    KSClassDeclaration find(ClassId id) {
        return resolver.getClassDeclarationByName(resolver.getKSNameFromString(id.canonicalName()));
    }

    KSFile file(Declaration record) {
        return Objects.requireNonNull(require(record.id()).getContainingFile());
    }

    private KSClassDeclaration require(ClassId id) {
        KSClassDeclaration type = find(id);
        if (type == null) {
            throw new UnresolvedException(id.canonicalName());
        }
        return type;
    }

    private static Declaration.Kind kind(KSClassDeclaration type, ClassId id) {
        if (type.getClassKind() == ClassKind.ENUM_CLASS) {
            return Declaration.Kind.ENUM;
        }
        if (Symbols.isJava(type)) {
            boolean isRecord = Symbols.list(type.getSuperTypes()).stream()
                    .map(parent -> parent.resolve().getDeclaration().getQualifiedName())
                    .anyMatch(parent -> Symbols.name(parent).equals("java.lang.Record"));
            return isRecord ? Declaration.Kind.JAVA_RECORD : Declaration.Kind.OTHER;
        }
        if (id.canonicalName().matches("kotlin\\.U(Byte|Short|Int|Long)")) {
            return Declaration.Kind.VALUE_CLASS;
        }
        // The standard library keeps its state private, but for Pair and its like.
        boolean isOpaque = id.canonicalName().matches("(java|kotlin)\\..*")
                && !type.getModifiers().contains(Modifier.DATA);
        KSFunctionDeclaration constructor = type.getPrimaryConstructor();
        if (isOpaque || constructor == null || !isConcrete(type)) {
            return Declaration.Kind.OTHER;
        }
        if (!Symbols.isVisible(constructor)) {
            return Declaration.Kind.PRIVATE_CONSTRUCTOR;
        }
        return KotlinProperties.isValueClass(type) ? Declaration.Kind.VALUE_CLASS : Declaration.Kind.KOTLIN_CLASS;
    }

    static boolean isConcrete(KSClassDeclaration type) {
        return type.getClassKind() == ClassKind.CLASS
                && Collections.disjoint(
                        type.getModifiers(), Set.of(Modifier.ABSTRACT, Modifier.SEALED, Modifier.INNER));
    }

    private static Declaration.TypeParameter typeParameter(KSTypeParameter parameter) {
        return new Declaration.TypeParameter(
                Symbols.name(parameter),
                Symbols.list(parameter.getBounds()).stream()
                        .map(bound -> Types.asDeclared(bound.resolve(), KotlinType.Variance.INVARIANT))
                        .toList());
    }

    private static List<String> constants(KSClassDeclaration type) {
        return Symbols.list(type.getDeclarations()).stream()
                .filter(member ->
                        member instanceof KSClassDeclaration entry && entry.getClassKind() == ClassKind.ENUM_ENTRY)
                .map(Symbols::name)
                .toList();
    }
}
