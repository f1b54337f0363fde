package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Modifier;
import dev.inlay.processor.model.ClassSource;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.JavaClass.Flag;
import dev.inlay.processor.model.JavaClass.Kind;
import dev.inlay.processor.model.JavaClass.Member;
import dev.inlay.processor.model.JavaClass.Parameter;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a {@link JavaClass} from KSP's symbols. Of a Kotlin interface it gives what a mixin needs. */
record KspClasses(Resolver resolver, KSClassDeclaration type) {
    JavaClass read() {
        KSFile file = Symbols.isSource(type) && Symbols.isJava(type) ? type.getContainingFile() : null;
        ClassSource source = new ClassSource(
                file == null ? List.of() : RecordHeader.members(Path.of(file.getFilePath()), Symbols.id(type)));
        List<Member> members = new ArrayList<>();
        for (KSDeclaration member : Symbols.list(type.getDeclarations())) {
            if (member instanceof KSPropertyDeclaration field) {
                members.add(field(field, source));
            } else if (member instanceof KSFunctionDeclaration function) {
                try {
                    members.add(method(function, source, file != null));
                } catch (UnresolvedException unrelated) {
                    // It may take a class that is still to be generated. An accessor has its field's type, which
                    // resolves.
                }
            }
        }
        return new JavaClass(
                Symbols.isJava(type) && KspProgram.isConcrete(type), !UtilsKt.isOpen(type), superclass(), members);
    }

    private @Nullable TypeRef superclass() {
        for (KSTypeReference parent : Symbols.list(type.getSuperTypes())) {
            if (Symbols.classOf(parent.resolve()) instanceof KSClassDeclaration owner
                    && owner.getClassKind() == ClassKind.CLASS
                    && !Set.of("kotlin.Any", "java.lang.Object").contains(Symbols.name(owner.getQualifiedName()))) {
                return new Types(resolver, true).of(parent);
            }
        }
        return null;
    }

    private Member field(KSPropertyDeclaration field, ClassSource source) {
        Set<Modifier> modifiers = resolver.effectiveJavaModifiers(field);
        Set<Flag> flags = source.ofField(Symbols.name(field));
        if (!field.isMutable()) {
            flags.add(Flag.FINAL);
        }
        if (modifiers.contains(Modifier.JAVA_TRANSIENT) || field.getModifiers().contains(Modifier.JAVA_TRANSIENT)) {
            flags.add(Flag.TRANSIENT);
        }
        return isStatic(field)
                ? member(Kind.STATIC_FIELD, field, JavaClass.VOID, List.of(), flags)
                : member(
                        Kind.FIELD,
                        field,
                        typeOf(field, field.getType()).plus(Symbols.annotations(field.getGetter())),
                        List.of(),
                        flags);
    }

    private Member method(KSFunctionDeclaration function, ClassSource source, boolean hasSource) {
        List<Parameter> parameters = function.getParameters().stream()
                .map(parameter -> {
                    TypeRef taken = typeOf(parameter, parameter.getType());
                    return new Parameter(
                            Symbols.name(parameter.getName()), parameter.isVararg() ? TypeRef.array(taken) : taken);
                })
                .toList();
        Set<Flag> flags = source.ofMethod(Symbols.name(function), parameters.size());
        KSTypeReference returned = function.getReturnType();
        if (UtilsKt.isConstructor(function) || returned == null) {
            if (hasSource && source.methods(ClassSource.CONSTRUCTOR).isEmpty()) {
                flags.add(Flag.IMPLICIT);
            }
            return member(
                    Kind.CONSTRUCTOR, function, JavaClass.VOID.plus(Symbols.annotations(function)), parameters, flags);
        }
        return member(
                isStatic(function) ? Kind.STATIC_METHOD : Kind.METHOD,
                function,
                typeOf(function, returned),
                parameters,
                flags);
    }

    private boolean isStatic(KSDeclaration member) {
        return member.getModifiers().contains(Modifier.JAVA_STATIC)
                || resolver.effectiveJavaModifiers(member).contains(Modifier.JAVA_STATIC);
    }

    /** A Java box is a platform type, which may be null, so one that may not is a primitive. */
    private TypeRef typeOf(KSAnnotated owner, KSTypeReference reference) {
        TypeRef held = new Types(resolver, Symbols.isJava(type)).of(reference);
        return (held.isNullable() ? held : held.unboxed()).annotatedInJava(Symbols.annotations(owner));
    }

    private Member member(Kind kind, KSDeclaration member, TypeRef held, List<Parameter> parameters, Set<Flag> flags) {
        return new Member(
                Symbols.id(type),
                kind,
                Symbols.name(member),
                held,
                parameters,
                new KspMembers(resolver, type).access(member),
                flags,
                Line.of(member));
    }
}
