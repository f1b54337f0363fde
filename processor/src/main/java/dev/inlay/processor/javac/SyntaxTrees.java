package dev.inlay.processor.javac;

import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;

/** Finds javac's syntax trees. It hands them only to its own environment, which Gradle wraps in another. */
final class SyntaxTrees {
    private SyntaxTrees() {}

    static Optional<Trees> of(ProcessingEnvironment environment) {
        try {
            return Optional.of(Trees.instance(environment));
        } catch (IllegalArgumentException wrapped) {
            return unwrap(environment).flatMap(SyntaxTrees::of);
        }
    }

    private static Optional<ProcessingEnvironment> unwrap(ProcessingEnvironment wrapper) {
        for (Field field : wrapper.getClass().getDeclaredFields()) {
            if (field.getType() == ProcessingEnvironment.class && field.trySetAccessible()) {
                try {
                    return Optional.ofNullable((ProcessingEnvironment) field.get(wrapper));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return Optional.empty();
    }
}
