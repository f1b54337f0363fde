package dev.inlay.writer;

/** Filled in by the build. The compiler inlines the constant, so this class is never loaded. */
final class Release {
    static final String VERSION = "${project.version}";

    private Release() {}
}
