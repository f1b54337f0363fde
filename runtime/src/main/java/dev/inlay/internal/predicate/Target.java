package dev.inlay.internal.predicate;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.Ticks;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.schema.FieldPath;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a filter's path stands for in one file: a stored field, one value throughout, or something not yet known. */
public class Target {
    /** The file has not been opened, so any row may match. */
    public static final Target UNKNOWN = new Target(null, null);

    public static final Target NULL = constant(null);

    final @Nullable Field field;
    final @Nullable Object constant;
    /** The stored struct that the constant is in, and where that is null, so is the constant. */
    @Nullable
    Field struct;

    /** The unit that the reader counts durations in: that of a number operand, and of a field that states none. */
    @Nullable
    TimeUnit durationUnit;

    /** Finds the paths of a test of a stored list's or map's elements. */
    @Nullable
    Resolver elements;

    protected Target(@Nullable Field field, @Nullable Object constant) {
        this.field = field;
        this.constant = constant;
    }

    public static Target stored(Field field) {
        return field.isLeaf() && field.type().kind == Kind.NULL && field.repetition == 0
                ? NULL
                : new Target(field, null);
    }

    public static Target list(Field field, Resolver elements) {
        Target list = new Target(field, null);
        list.elements = elements;
        return list;
    }

    /** Returns this target for a reader that counts durations in a unit. */
    public final Target counting(@Nullable TimeUnit unit) {
        if (unit == null || (field == null && constant == null)) {
            return this;
        }
        Target counted = new Target(field, constant);
        counted.durationUnit = unit;
        return counted;
    }

    public static Target constant(@Nullable Object value) {
        return new Target(null, value);
    }

    /** Returns this constant as a field of a stored struct. */
    public final Target within(Field owner) {
        if (constant == null || owner.definition == 0) {
            return this;
        }
        Target nested = constant(constant);
        nested.durationUnit = durationUnit;
        nested.struct = owner;
        return nested;
    }

    /** Returns the constant to compare with an operand. A constant without a type of its own takes the operand's, in which it may be null. */
    protected @Nullable Object constantLike(Object operand) {
        if (constant instanceof Duration duration && operand instanceof Number && durationUnit != null) {
            return Ticks.seconds(duration.getSeconds(), duration.getNano()).movePointRight(Ticks.digits(durationUnit));
        }
        return Objects.requireNonNull(constant);
    }

    /** Finds the target of each path, or throws an {@link IllegalArgumentException} that names near matches. */
    public interface Resolver {
        Target resolve(FieldPath path);

        /** Returns how many lists and maps the filter has entered. */
        default int repetition() {
            return 0;
        }
    }
}
