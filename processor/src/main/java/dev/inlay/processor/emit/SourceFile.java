package dev.inlay.processor.emit;

import dev.inlay.processor.model.ClassId;

/** A generated source file, whose extension is {@code java} or {@code kt}. */
public record SourceFile(ClassId id, String extension, String text) {}
