package dev.inlay.processor.model;

/** From where generated code can name a declaration, most restricted first. */
public enum Access {
    NONE,
    PACKAGE,
    /** Kotlin's {@code internal}, which is public to the JVM. */
    MODULE,
    PUBLIC;

    /** The access that is left when this declaration lies within another. */
    public Access within(Access outer) {
        return compareTo(outer) < 0 ? this : outer;
    }

    public boolean reaches(ClassId declared, String fromPackage) {
        return this == PUBLIC
                || this == MODULE
                || (this == PACKAGE && declared.packageName().equals(fromPackage));
    }
}
