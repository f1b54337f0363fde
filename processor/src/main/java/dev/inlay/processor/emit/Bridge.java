package dev.inlay.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction.Input;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.KotlinTypes;
import dev.inlay.processor.plan.ValueShape;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Collects the Kotlin functions that do what Java cannot: touch a value class, read a property whose getter has no Java
 * name, and leave an argument to its default. References cross as {@code Any}, and primitives as themselves.
 */
final class Bridge {
    private final ClassId id;

    /** Null until a function is needed, which is never under javac. */
    private @Nullable KotlinSource source;

    Bridge(ClassId id) {
        this.id = id;
    }

    /** Returns the code that gets a property from the variable {@code record}, as a type if one is given. */
    CodeBlock get(Declaration owner, Property property, @Nullable TypeRef type) {
        String function = source().getter("get" + Code.capitalized(property.name()), owner, property);
        return call(type, function, CodeBlock.of("record"));
    }

    /** Returns the code that passes arguments to a constructor. */
    CodeBlock construct(Declaration owner, List<Input> passed, CodeBlock arguments) {
        return call(null, source().constructor("new" + owner.id().simpleName(), owner, passed, false), arguments);
    }

    CodeBlock unwrap(ValueShape.Inline inline, CodeBlock value) {
        Declaration valueClass = inline.valueClass();
        String hint = "unwrap" + valueClass.id().simpleName();
        KotlinTypes.Counterpart counterpart = KotlinTypes.counterpartOf(valueClass.id());
        if (counterpart != null) {
            return call(inline.inner().type(), source().toJava(hint, valueClass.id(), counterpart), value);
        }
        String function = isUnsigned(valueClass)
                ? source().fromUnsigned(
                                hint, valueClass.id(), inline.inner().type().unboxed())
                : source().getter(hint, valueClass, valueClass.properties().get(0));
        return call(inline.inner().type(), function, value);
    }

    /** Returns a function that puts a boxed value into its value class. */
    CodeBlock wrapper(ValueShape.Inline inline) {
        Declaration valueClass = inline.valueClass();
        String hint = "wrap" + valueClass.id().simpleName();
        KotlinTypes.Counterpart counterpart = KotlinTypes.counterpartOf(valueClass.id());
        if (counterpart != null) {
            return CodeBlock.of("$T.$N", Code.name(id), source().fromJava(hint, valueClass.id(), counterpart));
        }
        String function = isUnsigned(valueClass)
                ? source().toUnsigned(hint, valueClass.id())
                : source().constructor(
                                hint, valueClass, valueClass.construction().inputs(), true);
        return CodeBlock.of("$T.$N", Code.name(id), function);
    }

    Optional<GeneratedFile> file() {
        return source == null ? Optional.empty() : Optional.of(new GeneratedFile(id, "kt", source.file(id)));
    }

    private KotlinSource source() {
        if (source == null) {
            source = new KotlinSource();
        }
        return source;
    }

    private CodeBlock call(@Nullable TypeRef result, String function, CodeBlock arguments) {
        CodeBlock call = CodeBlock.of("$T.$N($L)", Code.name(id), function, arguments);
        return result == null || result.isPrimitive() ? call : CodeBlock.of("(($T) $L)", Code.type(result), call);
    }

    private static boolean isUnsigned(Declaration valueClass) {
        return valueClass.id().packageName().equals("kotlin");
    }
}
