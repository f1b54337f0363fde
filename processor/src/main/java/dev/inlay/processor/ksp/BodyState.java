package dev.inlay.processor.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Modifier;
import dev.inlay.processor.model.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells what a property outside the primary constructor holds. KSP shows no initializer, so its type must tell. */
final class BodyState {
    private static final String PRIMITIVE = "(Boolean|Char|U?(Byte|Short|Int|Long)|Float|Double)";
    private static final Pattern MUTABLE = Pattern.compile("kotlin\\.(collections\\.Mutable.*|\\w*Array)"
            + "|kotlin\\.collections\\.ArrayDeque|kotlin(x)?\\..*\\.(Atomic|Mutable)\\w*|java\\.lang\\.StringBu\\w+"
            + "|java\\.nio\\.\\w+Buffer|java\\.util\\.concurrent\\.atomic\\..*"
            + "|java\\.util\\.(concurrent\\.)?(\\w*(List|Set|Map|Queue|Deque)|Stack|Vector|Properties|Date|Calendar)");
    private static final Pattern COMPARABLE = Pattern.compile(
            "kotlin\\.(String|" + PRIMITIVE + ")" + "|kotlin\\.collections\\.(List|Set|Map)|java\\.math\\.Big\\w+");
    private static final Pattern STAMP = Pattern.compile(
            "java\\.util\\.UUID|kotlin\\.uuid\\.Uuid|kotlin\\.time\\.Instant|java\\.time\\.(Instant|\\w*Date|\\w*Time)");
    private static final Pattern COMPARABLE_ARRAY = Pattern.compile("kotlin\\." + PRIMITIVE + "Array");
    private static final Pattern UNREPEATABLE =
            Pattern.compile("\\b(now|currentTimeMillis|nanoTime|todayIn|random\\w*)\\(|\\bRandom\\.next");

    private BodyState() {}

    /** Returns the kind of a property that holds state, and nothing for one that is computed or cannot change. */
    static Optional<Property.Kind> kindOf(KSPropertyDeclaration member, boolean isReadable) {
        if (!member.getHasBackingField() && !member.isDelegated()) {
            return Optional.empty();
        }
        if (readsClockOrChance(member)) {
            return Optional.of(Property.Kind.OUTSIDE_CONSTRUCTOR);
        }
        KSType type = member.getType().resolve();
        if (!member.isMutable() && isReadable && !member.isDelegated()) {
            if (is(COMPARABLE_ARRAY, type) || isComparable(type, new HashSet<>())) {
                return Optional.of(Property.Kind.DERIVED);
            }
        }
        // A writer cannot look at a private value, so one that looks like a backing field, an id or a time is refused.
        boolean isPrivateState =
                !isReadable && !member.isDelegated() && (Symbols.name(member).startsWith("_") || is(STAMP, type));
        return member.isMutable() || isPrivateState || isMutable(type, new HashSet<>())
                ? Optional.of(Property.Kind.OUTSIDE_CONSTRUCTOR)
                : Optional.empty();
    }

    /** A writer's comparison would catch a clock only when it ticks, so the declaration's line is searched for one. */
    private static boolean readsClockOrChance(KSPropertyDeclaration member) {
        Line line = Line.of(member);
        return line != null
                && Symbols.text(line.location().getFilePath())
                        .lines()
                        .skip(line.location().getLineNumber() - 1L)
                        .limit(1)
                        .anyMatch(UNREPEATABLE.asPredicate());
    }

    private static boolean isMutable(KSType type, Set<String> seen) {
        if (type.isError() || type.isFunctionType() || !(Symbols.classOf(type) instanceof KSClassDeclaration owner)) {
            return false;
        }
        if (is(MUTABLE, type) || arguments(type).stream().anyMatch(argument -> isMutable(argument, seen))) {
            return true;
        }
        // The insides of a library's class, such as a logger or a pattern, are not the record's state.
        return (Symbols.isSource(owner) || owner.getModifiers().contains(Modifier.DATA))
                && owner.getClassKind() == ClassKind.CLASS
                && seen.add(Symbols.name(owner.getQualifiedName()))
                && fields(owner).stream()
                        .anyMatch(field ->
                                field.isMutable() || isMutable(field.getType().resolve(), seen));
    }

    /** Whether instances never change, and are equal when their content is. */
    private static boolean isComparable(KSType type, Set<String> seen) {
        if (type.isError() || !(Symbols.classOf(type) instanceof KSClassDeclaration owner)) {
            return false;
        }
        if (is(COMPARABLE, type) || is(STAMP, type) || owner.getClassKind() == ClassKind.ENUM_CLASS) {
            return arguments(type).stream().allMatch(argument -> isComparable(argument, seen));
        }
        return (owner.getModifiers().contains(Modifier.DATA) || KotlinProperties.isValueClass(owner))
                && (!seen.add(Symbols.name(owner.getQualifiedName()))
                        || fields(owner).stream()
                                .allMatch(field -> !field.isMutable()
                                        && isComparable(field.getType().resolve(), seen)));
    }

    private static List<KSPropertyDeclaration> fields(KSClassDeclaration owner) {
        return Symbols.list(UtilsKt.getDeclaredProperties(owner)).stream()
                .filter(KSPropertyDeclaration::getHasBackingField)
                .toList();
    }

    private static List<KSType> arguments(KSType type) {
        List<KSType> arguments = new ArrayList<>();
        for (KSTypeArgument argument : type.getArguments()) {
            KSTypeReference reference = argument.getType();
            if (reference != null) {
                arguments.add(reference.resolve());
            }
        }
        return arguments;
    }

    private static boolean is(Pattern names, KSType type) {
        return !type.isError()
                && names.matcher(Symbols.name(Symbols.classOf(type).getQualifiedName()))
                        .matches();
    }
}
