package dev.inlay.processor.model;

/** How the value of a property is got from an instance. */
public record Getter(Kind kind, String name) {
    public enum Kind {
        METHOD,
        FIELD,
        /** Protobuf's pair of methods, {@code has} and {@code get} before the name. */
        IF_PRESENT,
        /** A property that only Kotlin code can read. */
        KOTLIN_PROPERTY
    }

    public static Getter method(String name) {
        return new Getter(Kind.METHOD, name);
    }

    public static Getter kotlinProperty(String name) {
        return new Getter(Kind.KOTLIN_PROPERTY, name);
    }
}
