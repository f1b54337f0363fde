package dev.inlay.processor.plan;

import dev.inlay.contract.Scalar;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.LogicalType.TimeUnit;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.Declaration;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure of a {@link Value}. */
public sealed interface ValueShape {
    /** One for each shape. Java 17 checks that a switch covers an enum, but cannot switch over sealed types. */
    enum Kind {
        LEAF,
        ENUMERATION,
        ANNOTATED_GROUP,
        SEQUENCE,
        ENTRIES,
        GROUP,
        CONVERTED,
        INLINE,
        MAYBE
    }

    Kind kind();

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

        @Override
        public Kind kind() {
            return Kind.LEAF;
        }

        Leaf rounded(RoundingMode mode) {
            return new Leaf(scalar, logicalType, length, unit, mode);
        }

        public boolean rounds() {
            return rounding != RoundingMode.UNNECESSARY;
        }
    }

    record Enumeration(
            LogicalType logicalType,
            List<String> constants,
            @Nullable String fallback) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.ENUMERATION;
        }
    }

    /** A group with a logical type. The runtime knows its fields, and has a setter and a {@code Mapping} factory for it. */
    record AnnotatedGroup(String setter, String mappingFactory) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.ANNOTATED_GROUP;
        }
    }

    record Sequence(Container container, Value element) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.SEQUENCE;
        }
    }

    record Entries(Value key, Value value) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.ENTRIES;
        }
    }

    record Group(RecordPlan record) implements ValueShape {
        @Override
        public Kind kind() {
            return Kind.GROUP;
        }
    }

    /** A value that is stored as another. */
    sealed interface Wrapper extends ValueShape {
        Value inner();
    }

    record Converted(ConverterDeclaration converter, Value inner) implements Wrapper {
        @Override
        public Kind kind() {
            return Kind.CONVERTED;
        }
    }

    /** A value that generated code converts by itself. */
    record Adapted(Adapter adapter, Value inner) implements Wrapper {
        @Override
        public Kind kind() {
            return Kind.CONVERTED;
        }
    }

    /** An enum that is stored by what a call gives for each constant. */
    record Coded(Adapter.Call code, @Nullable String fallback, Value inner) implements Wrapper {
        @Override
        public Kind kind() {
            return Kind.CONVERTED;
        }
    }

    /** A Kotlin value class, the unsigned types among them, or one of the {@link KotlinTypes}. */
    record Inline(Declaration valueClass, Value inner) implements Wrapper {
        @Override
        public Kind kind() {
            return Kind.INLINE;
        }
    }

    /** {@code Optional} or one of its primitive kin. */
    record Maybe(Value inner) implements Wrapper {
        @Override
        public Kind kind() {
            return Kind.MAYBE;
        }
    }

    enum Container {
        LIST,
        SET,
        ARRAY,
        PRIMITIVE_ARRAY
    }
}
