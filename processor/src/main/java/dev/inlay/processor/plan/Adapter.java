package dev.inlay.processor.plan;

import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.TypeRef;
import java.util.List;

/**
 * How generated code stores a type as another, without a converter. Neither call is given null.
 *
 * @param keepsOrder whether stored values sort as the type's own do, so that filters may offer ranges
 */
public record Adapter(TypeRef stored, Call toStored, Call fromStored, boolean keepsOrder) {
    /** A Java expression, in which {@code $1L} is the operand, once, and {@code $2T} and so on are the classes. */
    public record Call(String format, List<ClassId> classes) {
        static Call of(String format, ClassId... classes) {
            return new Call(format, List.of(classes));
        }
    }
}
