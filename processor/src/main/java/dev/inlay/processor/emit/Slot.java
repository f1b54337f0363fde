package dev.inlay.processor.emit;

import com.palantir.javapoet.CodeBlock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where generated code puts a value: a field of a struct, or with no index, the end of a list.
 *
 * @param builder the variable that holds the builder
 */
record Slot(String builder, @Nullable String index) {
    /** The call that sets or adds a value of a kind, such as {@code Long}. */
    CodeBlock put(String kind, CodeBlock... arguments) {
        return call((index == null ? "add" : "set") + kind, arguments);
    }

    /** The call that enters a {@code Struct}, {@code List} or {@code Map}. */
    CodeBlock begin(String kind) {
        return call("begin" + kind);
    }

    private CodeBlock call(String method, CodeBlock... arguments) {
        Stream<CodeBlock> position = Stream.ofNullable(index).map(name -> CodeBlock.of("$L", name));
        return CodeBlock.of(
                "$N.$L($L)",
                builder,
                method,
                Stream.concat(position, Stream.of(arguments)).collect(CodeBlock.joining(", ")));
    }
}
