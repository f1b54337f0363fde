package dev.inlay.processor.plan;

import dev.inlay.processor.model.ClassId;
import java.util.List;
import java.util.stream.Stream;

/**
 * How generated code stores a type as another, without a converter. Neither call is given null, or returns it.
 *
 * @param keepsOrder whether stored values sort as the type's own do, so that filters may offer ranges
 */
public record Adapter(Call toStored, Call fromStored, boolean keepsOrder) {
    /** A Java expression in JavaPoet's format. Each argument is a {@link ClassId}, a string, or another call. */
    public record Call(String format, List<Object> arguments) {
        /** Stands for the value that is converted. */
        public static final Call OPERAND = of("");

        static Call of(String format, Object... arguments) {
            return new Call(format, List.of(arguments));
        }

        /** A call of a static method that takes the name of a field, for its errors, and a value. */
        static Call checked(Class<?> owner, String method, String field, Call value) {
            return of("$T.$N($S, $L)", ClassId.of(owner), method, field, value);
        }

        public Stream<ClassId> classes() {
            return arguments.stream()
                    .flatMap(argument -> argument instanceof Call call
                            ? call.classes()
                            : Stream.ofNullable(argument instanceof ClassId id ? id : null));
        }
    }
}
