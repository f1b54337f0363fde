package dev.inlay.processor.ksp;

import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSValueParameter;
import dev.inlay.processor.model.ClassId;
import java.util.Objects;

/** The synthetic constructor that applies a Kotlin class's defaults, which KSP does not show. */
final class DefaultsConstructor {
    private DefaultsConstructor() {}

    /** Returns a parameter's JVM type, given the one that KSP states for the primary constructor. */
    static String descriptor(KSValueParameter parameter, String stated) {
        if (parameter.isVararg()) {
            return "[" + stated;
        }
        // Null stands in for an omitted argument, so a value class that may wrap null stays in its box.
        KSDeclaration type = Symbols.classOf(parameter.getType().resolve());
        if (parameter.getHasDefault() && mayWrapNull(type)) {
            ClassId box = Symbols.id(type);
            String folder = box.packageName().isEmpty() ? "" : box.packageName().replace('.', '/') + "/";
            return "L" + folder + String.join("$", box.simpleNames()) + ";";
        }
        return stated;
    }

    private static boolean mayWrapNull(KSDeclaration type) {
        return KotlinProperties.isValueClass(type)
                && mayBeNull(Objects.requireNonNull(((KSClassDeclaration) type).getPrimaryConstructor())
                        .getParameters()
                        .get(0)
                        .getType()
                        .resolve());
    }

    private static boolean mayBeNull(KSType type) {
        if (type.isMarkedNullable()) {
            return true;
        }
        KSDeclaration declaration = type.getDeclaration();
        if (declaration instanceof KSTypeAlias alias) {
            return mayBeNull(alias.getType().resolve());
        }
        return declaration instanceof KSTypeParameter variable
                ? Symbols.list(variable.getBounds()).stream().allMatch(bound -> mayBeNull(bound.resolve()))
                : mayWrapNull(declaration);
    }
}
