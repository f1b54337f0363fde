package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Members;
import dev.inlay.processor.model.Members.Kind;
import dev.inlay.processor.model.Members.Member;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Members} of a class from KSP's symbols, as generated Java sees them. */
final class KspMembers {
    private final Resolver resolver;
    private final KSClassDeclaration type;
    private final List<Member> members = new ArrayList<>();

    KspMembers(Resolver resolver, KSClassDeclaration type) {
        this.resolver = resolver;
        this.type = type;
    }

    Members read() {
        addDeclaredBy(type);
        Symbols.list(UtilsKt.getAllSuperTypes(type)).stream()
                .map(Symbols::classOf)
                .filter(parent -> !Symbols.name(parent.getQualifiedName()).matches("(java\\.lang|kotlin)\\.\\w+"))
                .forEach(parent -> addDeclaredBy((KSClassDeclaration) parent));
        return new Members(members, UtilsKt.isOpen(type));
    }

    private void addDeclaredBy(KSClassDeclaration owner) {
        for (KSDeclaration member : Symbols.list(owner.getDeclarations())) {
            boolean isStatic = member.getModifiers().contains(Modifier.JAVA_STATIC);
            if (member instanceof KSPropertyDeclaration property && !isStatic) {
                addProperty(property);
            } else if (member instanceof KSFunctionDeclaration function) {
                if (UtilsKt.isConstructor(function)) {
                    addConstructor(function, owner);
                } else if (isStatic) {
                    addFactory(function, "");
                } else if (function.getParameters().isEmpty() && isPlain(function)) {
                    add(Kind.GETTER, resolver.getJvmName(function), function, function.getReturnType());
                }
            } else if (member instanceof KSClassDeclaration companion
                    && companion.isCompanionObject()
                    && UtilsKt.isPublic(companion)
                    && owner.equals(type)) {
                Symbols.list(UtilsKt.getDeclaredFunctions(companion))
                        .forEach(function -> addFactory(function, Symbols.name(companion) + "."));
            }
        }
    }

    private void addProperty(KSPropertyDeclaration property) {
        if (property.getExtensionReceiver() != null) {
            return;
        }
        Annotations annotations = Symbols.annotations(property).plus(ofParameter(Symbols.name(property)));
        boolean isJava = Symbols.isJava(property);
        boolean isField = isJava || annotations.hasAnyNamed(Set.of("JvmField"));
        boolean isTransient = property.getModifiers().contains(Modifier.JAVA_TRANSIENT)
                || annotations.byName().containsKey("kotlin.jvm.Transient");
        TypeRef held = typeOf(property, property.getType()).plus(annotations);
        if ((isJava || property.getHasBackingField()) && !isTransient) {
            members.add(new Member(Kind.FIELD, Symbols.name(property), held, isField ? access(property) : Access.NONE));
        }
        KSPropertyGetter getter = property.getGetter();
        if (!isField && getter != null) {
            add(Kind.GETTER, resolver.getJvmName(getter), property, property.getType());
        }
    }

    private Annotations ofParameter(String name) {
        KSFunctionDeclaration primary = type.getPrimaryConstructor();
        List<KSValueParameter> parameters = primary == null ? List.of() : primary.getParameters();
        return parameters.stream()
                .filter(parameter -> Symbols.name(parameter.getName()).equals(name))
                .map(Symbols::annotations)
                .reduce(Annotations.NONE, Annotations::plus);
    }

    private void addConstructor(KSFunctionDeclaration constructor, KSClassDeclaration owner) {
        if (owner.equals(type)
                && type.getClassKind() == ClassKind.CLASS
                && !UtilsKt.isAbstract(type)
                && !type.getModifiers().contains(Modifier.INNER)
                && takesOne(constructor)) {
            add(Kind.CONSTRUCTOR, "init", constructor, parameter(constructor));
        }
    }

    private void addFactory(KSFunctionDeclaration function, String prefix) {
        KSTypeReference returned = function.getReturnType();
        if (takesOne(function)
                && isPlain(function)
                && !UtilsKt.isConstructor(function)
                && returned != null
                && Symbols.classOf(returned.resolve()).equals(type)
                && (Symbols.isJava(function) || !returned.resolve().isMarkedNullable())) {
            add(Kind.FACTORY, prefix + resolver.getJvmName(function), function, parameter(function));
        }
    }

    private static boolean takesOne(KSFunctionDeclaration function) {
        return function.getParameters().size() == 1
                && !function.getParameters().get(0).isVararg();
    }

    private static KSTypeReference parameter(KSFunctionDeclaration function) {
        return function.getParameters().get(0).getType();
    }

    private static boolean isPlain(KSFunctionDeclaration function) {
        return function.getExtensionReceiver() == null
                && !function.getModifiers().contains(Modifier.SUSPEND);
    }

    /** A member that takes or gives a value class has a name that Java cannot spell. */
    private void add(Kind kind, @Nullable String name, KSDeclaration member, @Nullable KSTypeReference held) {
        if (name != null && held != null && SourceVersion.isName(name)) {
            members.add(new Member(kind, name, typeOf(member, held), access(member)));
        }
    }

    private TypeRef typeOf(KSDeclaration member, KSTypeReference reference) {
        TypeRef held = new Types(resolver, Symbols.isJava(member)).of(reference);
        return held.isNullable() ? held : held.unboxed();
    }

    Access access(KSDeclaration member) {
        boolean isChecked = Symbols.isJava(member)
                && member instanceof KSFunctionDeclaration function
                && !Symbols.list(resolver.getJvmCheckedException(function)).stream()
                        .allMatch(thrown -> KspConverters.isSubclass(
                                (KSClassDeclaration) Symbols.classOf(thrown), RuntimeException.class.getName()));
        boolean isHidden =
                UtilsKt.isInternal(member) || Symbols.annotations(member).hasAnyNamed(Set.of("JvmSynthetic", "Throws"));
        return isChecked || isHidden ? Access.NONE : Symbols.access(member);
    }
}
