package dev.inlay.processor.model;

import java.util.Map;

/**
 * How a plain Java class is made: one call, which takes the inputs that have no step, and then the steps.
 *
 * @param owner the class whose constructor or static method is called first
 * @param factory the name of that method, or empty for a constructor
 * @param steps by the name of the property, on what the first call gave
 * @param build the method that turns a builder into an instance, or empty if there is no builder
 */
public record Recipe(ClassId owner, String factory, Map<String, Step> steps, String build) {
    /** Assigns a field or calls a method. One that skips null leaves the property as it is. */
    public record Step(String name, boolean isField, boolean skipsNull) {
        public static Step method(String name) {
            return new Step(name, false, false);
        }
    }
}
