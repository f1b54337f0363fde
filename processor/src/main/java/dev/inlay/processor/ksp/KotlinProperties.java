package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Modifier;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Getter;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Reads the properties of a Kotlin class. */
record KotlinProperties(Resolver resolver) {
    private static final Pattern INIT = Pattern.compile("\\binit\\b");
    private static final Pattern PARAMETER_DESCRIPTOR = Pattern.compile("\\[*([ZBSCIJFDV]|L[^;]+;)");

    static boolean isValueClass(KSDeclaration declaration) {
        return declaration instanceof KSClassDeclaration type
                && (type.getModifiers().contains(Modifier.VALUE)
                        || type.getModifiers().contains(Modifier.INLINE));
    }

    private static Map<String, KSPropertyDeclaration> members(KSClassDeclaration type) {
        Map<String, KSPropertyDeclaration> members = new LinkedHashMap<>();
        for (KSPropertyDeclaration member : Symbols.list(type.getAllProperties())) {
            if (member.getExtensionReceiver() == null) {
                members.putIfAbsent(Symbols.name(member), member);
            }
        }
        return members;
    }

    Construction primaryConstructor(KSClassDeclaration type) {
        KSFunctionDeclaration constructor = Objects.requireNonNull(type.getPrimaryConstructor());
        Map<String, KSPropertyDeclaration> members = members(type);
        List<Input> inputs = new ArrayList<>();
        // A type that does not resolve has no descriptor, so the types are read first.
        constructor.getParameters().forEach(parameter -> new Types(resolver, false).of(parameter.getType()));
        Iterator<String> descriptors = descriptors(constructor).iterator();
        for (KSValueParameter parameter : constructor.getParameters()) {
            String descriptor = DefaultsConstructor.descriptor(parameter, descriptors.next());
            inputs.add(input(parameter, members.get(Symbols.name(parameter.getName())), descriptor));
        }
        return new Construction(Construction.Kind.KOTLIN_CONSTRUCTOR, inputs);
    }

    /** Returns the state that a constructor does not take. */
    List<Property> outside(KSClassDeclaration type, Construction construction) {
        Map<String, KSPropertyDeclaration> members = members(type);
        construction.inputs().forEach(input -> members.remove(input.name()));
        List<Property> properties = new ArrayList<>();
        List<KSPropertyDeclaration> outside = new ArrayList<>(members.values());
        outside.addAll(privatelyInherited(type));
        for (KSPropertyDeclaration member : outside) {
            BodyState.kindOf(member, isReadable(member)).ifPresent(kind -> {
                // Its type is not stored, so it need not even resolve.
                TypeRef unused = TypeRef.WILDCARD.plus(annotations(member));
                String name = Symbols.name(member);
                properties.add(new Property(name, unused, kind, Getter.kotlinProperty(name), Line.of(member)));
            });
        }
        return properties;
    }

    static Set<Trait> traits(KSClassDeclaration type) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        // The all-open plugin opens a class for an annotation, and KSP does not see that.
        if (type.getModifiers().contains(Modifier.OPEN)
                || Symbols.annotations(type).byName().keySet().stream()
                        .anyMatch(name -> !Annotations.isOurs(name) && !name.startsWith("kotlin"))) {
            traits.add(Trait.OPEN);
        }
        if (type.getModifiers().contains(Modifier.DATA)) {
            traits.add(Trait.EQUAL_BY_VALUE);
        }
        if (mayChangeValues(type)) {
            traits.add(Trait.MAY_CHANGE_VALUES);
        }
        return traits;
    }

    /** KSP shows neither initializers nor init blocks, so a var is its parameter only in a file without such a block. */
    private static boolean mayChangeValues(KSClassDeclaration type) {
        List<KSValueParameter> parameters =
                Objects.requireNonNull(type.getPrimaryConstructor()).getParameters();
        KSFile file = Symbols.isSource(type) ? type.getContainingFile() : null;
        if (parameters.stream().allMatch(KSValueParameter::isVal)) {
            return file == null && !type.getModifiers().contains(Modifier.DATA);
        }
        return file == null
                || parameters.stream().anyMatch(parameter -> !parameter.isVal() && !parameter.isVar())
                || INIT.matcher(Symbols.text(file.getFilePath())).find();
    }

    private static List<KSPropertyDeclaration> privatelyInherited(KSClassDeclaration type) {
        List<KSPropertyDeclaration> visible = Symbols.list(type.getAllProperties());
        return Symbols.list(UtilsKt.getAllSuperTypes(type)).stream()
                .map(Symbols::classOf)
                .filter(KSClassDeclaration.class::isInstance)
                .flatMap(parent -> Symbols.list(UtilsKt.getDeclaredProperties((KSClassDeclaration) parent)).stream())
                .filter(member -> UtilsKt.isPrivate(member) && !visible.contains(member))
                .filter(member -> !member.getModifiers().contains(Modifier.JAVA_STATIC))
                .toList();
    }

    private Input input(KSValueParameter parameter, @Nullable KSPropertyDeclaration member, String descriptor) {
        Types types = new Types(resolver, false);
        TypeRef type = types.of(parameter.isVararg() && member != null ? member.getType() : parameter.getType());
        // A parameter that is handed to a superclass, or to a property of its name, is as good as a val.
        boolean isReadable = member != null
                && isReadable(member)
                && (parameter.isVal() || parameter.isVar() || sameType(type, types.of(member.getType())));
        KSType resolved = parameter.getType().resolve();
        boolean isValueClass = !parameter.isVararg() && isValueClass(Symbols.classOf(resolved));
        String name = Symbols.name(parameter.getName());
        String method = member == null || isValueClass ? null : javaGetter(member, parameter);
        Property property = new Property(
                name,
                (type.isNullable() ? type : type.unboxed())
                        .plus(annotations(member))
                        .plus(Symbols.annotations(parameter))
                        .plus(DefaultSource.of(parameter)),
                isReadable ? Property.Kind.COMPONENT : Property.Kind.UNREADABLE,
                method == null ? Getter.kotlinProperty(name) : Getter.method(method),
                Line.of(parameter));
        return new Input(property, parameter.getHasDefault(), isValueClass, descriptor);
    }

    private static boolean sameType(TypeRef first, TypeRef second) {
        return first.bare().equals(second.bare()) && first.nullness() == second.nullness();
    }

    private static boolean isReadable(KSPropertyDeclaration member) {
        return Symbols.isVisible(member);
    }

    Annotations annotations(@Nullable KSPropertyDeclaration member) {
        if (member == null) {
            return Annotations.NONE;
        }
        Annotations all = ForeignAnnotations.among(annotations(member.findOverridee()))
                .plus(Symbols.annotations(member.getSetter()))
                .plus(Symbols.annotations(member.getGetter()))
                .plus(Symbols.annotations(member));
        return resolver.effectiveJavaModifiers(member).contains(Modifier.JAVA_TRANSIENT)
                ? all.plus(new Annotations(Map.of(ForeignAnnotations.TRANSIENT, Map.of())))
                : all;
    }

    /** Returns the getter's name, if Java can call it and it returns the parameter's own type. */
    private @Nullable String javaGetter(KSPropertyDeclaration member, KSValueParameter parameter) {
        KSPropertyGetter getter = member.getGetter();
        boolean isPlain = (parameter.isVal() || parameter.isVar())
                && UtilsKt.isPublic(member)
                && !annotations(member).hasAnyNamed(Set.of("JvmField", "JvmSynthetic", "Throws"));
        String name = isPlain && getter != null ? resolver.getJvmName(getter) : null;
        return name != null && SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name) ? name : null;
    }

    /** Returns the JVM type of each parameter. */
    private List<String> descriptors(KSFunctionDeclaration constructor) {
        return PARAMETER_DESCRIPTOR
                .matcher(String.valueOf(resolver.mapToJvmSignature(constructor)))
                .results()
                .map(MatchResult::group)
                // KSP takes a parameter of Unit for void.
                .map(descriptor -> descriptor.replaceFirst("V$", "Lkotlin/Unit;"))
                .toList();
    }
}
