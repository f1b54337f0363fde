package dev.inlay.processor.diagnostic;

import org.jspecify.annotations.Nullable;

/** A finished message, and the compiler's handle for the declaration to report it on. */
public record CompileError(String message, @Nullable Object site) {}
