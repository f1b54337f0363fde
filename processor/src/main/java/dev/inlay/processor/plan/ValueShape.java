package dev.inlay.processor.plan;

import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Declaration;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The structure of a {@link Value}. */
public sealed interface ValueShape {
    /**
     * One primitive column.
     *
     * @param logicalType null for the scalar's usual column
     * @param length of fixed-length bytes, and otherwise 0
     * @param unit of a time, a timestamp or a duration
     * @param rounding how generated code drops the digits that the column lacks, if it is to
     */
    record Leaf(Scalar scalar, @Nullable LogicalType logicalType, int length, TimeUnit unit, RoundingMode rounding)
            implements ValueShape {
        static Leaf of(Scalar scalar, @Nullable LogicalType logicalType) {
            return new Leaf(scalar, logicalType, 0, TimeUnit.NANOS, RoundingMode.UNNECESSARY);
        }

        Leaf rounded(RoundingMode mode) {
            return new Leaf(scalar, logicalType, length, unit, mode);
        }

        public boolean rounds() {
            return rounding != RoundingMode.UNNECESSARY;
        }
    }

    record Enumeration(LogicalType logicalType, @Nullable String fallback) implements ValueShape {}

    record File() implements ValueShape {}

    record Sequence(Container container, Value element) implements ValueShape {}

    record Entries(Value key, Value value) implements ValueShape {}

    record Group(RecordPlan record) implements ValueShape {}

    /** A value that is stored as another. */
    sealed interface Wrapper extends ValueShape {
        Value inner();
    }

    record Converted(ConverterDeclaration converter, Value inner) implements Wrapper {}

    /** A Kotlin value class, the unsigned types among them. */
    record Inline(Declaration valueClass, Value inner) implements Wrapper {
        /** Whether null in the column is an instance that wraps null. */
        public boolean wrapsNull(Value self) {
            return !self.type().isNullable() && inner.type().isNullable();
        }
    }

    /** {@code Optional} or one of its primitive kin. */
    record Maybe(Value inner) implements Wrapper {}

    enum Container {
        LIST,
        SET,
        ARRAY,
        PRIMITIVE_ARRAY
    }
}
