package dev.inlay.contract;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds an enum's constant by its code.
 *
 * @param <E> the enum
 */
public final class EnumCodes<E extends Enum<E>> implements Function<Object, E> {
    private final Map<Object, E> byCode = new HashMap<>();
    private final @Nullable E fallback;

    /**
     * Any other code reads as the fallback, or is an error if that is null.
     *
     * @throws IllegalArgumentException unless each constant has a code of its own
     */
    public EnumCodes(E[] constants, Function<E, ?> codeOf, @Nullable E fallback) {
        this.fallback = fallback;
        for (E constant : constants) {
            Object code = codeOf.apply(constant);
            E other = code == null ? null : byCode.put(code, constant);
            if (code == null || other != null) {
                throw new IllegalArgumentException(constant.getDeclaringClass().getSimpleName() + "." + constant.name()
                        + (other == null ? " has no code" : " has the same code as " + other.name())
                        + "; @EnumCode needs a code of its own for each constant");
            }
        }
    }

    @Override
    public E apply(Object code) {
        E constant = byCode.getOrDefault(code, fallback);
        if (constant == null) {
            throw new IllegalArgumentException("no constant has the code " + code + "; add one, or use @IfUnknown");
        }
        return constant;
    }
}
