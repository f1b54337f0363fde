package dev.inlay.processor.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.processor.model.ClassId;

/** The file of a generated class, whose extension is {@code java}, {@code kt} or {@code class}. */
@SuppressWarnings("ArrayRecordComponent")
public record GeneratedFile(ClassId id, String extension, byte[] content) {
    GeneratedFile(ClassId id, String extension, String text) {
        this(id, extension, text.getBytes(UTF_8));
    }
}
