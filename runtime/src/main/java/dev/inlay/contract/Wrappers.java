package dev.inlay.contract;

import dev.inlay.InvalidValueException;
import org.jspecify.annotations.Nullable;

/** Checks that a wrapper would come back from what it holds. Each method otherwise throws {@link InvalidValueException}. */
public final class Wrappers {
    private Wrappers() {}

    /** Returns what a wrapper holds, unless that is null. */
    public static <T> T held(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidValueException(field, "wraps null, which its column cannot tell from a null wrapper");
        }
        return value;
    }

    /** Returns what a wrapper holds, if one that was made from it holds the same. */
    public static <T> T unchanged(String field, T value, @Nullable T rebuilt) {
        if (!RebuiltValues.isSame(value, rebuilt)) {
            throw new InvalidValueException(
                    field,
                    "would be read back as another value, because its constructor or factory changes what it is"
                            + " given; name one that does not with @Unwrapped(factory = ...), or use @Convert");
        }
        return value;
    }

    /** Returns a wrapper, unless it is of a subclass. */
    public static <T> T exactly(String field, Class<?> type, T wrapper) {
        if (wrapper.getClass() != type) {
            throw new InvalidValueException(
                    field,
                    "holds a " + wrapper.getClass().getName() + ", which would come back as a " + type.getName());
        }
        return wrapper;
    }
}
