package dev.inlay.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an instance of a class is made, from values for its inputs. */
public record Construction(
        Kind kind, List<Input> inputs, @Nullable Recipe recipe) {
    public static final Construction NONE = new Construction(Kind.NONE, List.of());

    public enum Kind {
        /** Generated code cannot make an instance. */
        NONE,
        /** A Kotlin object, which has its one instance already. */
        KOTLIN_OBJECT,
        JAVA_CONSTRUCTOR,
        /** A plain Java class, which its recipe makes. */
        RECIPE,
        /** A primary constructor, which may have defaults and take value classes. */
        KOTLIN_CONSTRUCTOR
    }

    /**
     * The place where the value of a property goes in.
     *
     * @param isValueClass whether it is declared as a Kotlin value class, which hides its constructor from Java
     * @param descriptor its JVM type in the constructor that applies a Kotlin class's defaults, and otherwise empty
     */
    public record Input(Property property, boolean hasDefault, boolean isValueClass, String descriptor) {
        public String name() {
            return property.name();
        }

        public TypeRef type() {
            return property.type();
        }

        /** Whether the constructor takes what this value class wraps, and not its box. */
        public boolean isUnboxedValueClass() {
            String box = "L" + type().name().canonicalName().replace('.', '/') + ";";
            return isValueClass && !descriptor.replace('$', '/').equals(box.replace('$', '/'));
        }
    }

    public Construction(Kind kind, List<Input> inputs) {
        this(kind, inputs, null);
    }

    public static Construction of(Recipe recipe, List<Property> inputs) {
        return new Construction(Kind.RECIPE, ofRecord(inputs).inputs, recipe);
    }

    /** The number of inputs that are set by name, after the instance or its builder has been made. */
    public int steps() {
        return recipe == null ? 0 : recipe.steps().size();
    }

    public boolean setsByName(Input input) {
        return recipe != null && recipe.steps().containsKey(input.name());
    }

    /** The canonical constructor of a Java record. */
    public static Construction ofRecord(List<Property> components) {
        return new Construction(
                Kind.JAVA_CONSTRUCTOR,
                components.stream()
                        .map(component -> new Input(component, false, false, ""))
                        .toList());
    }

    public boolean takes(Property property) {
        return inputs.stream().anyMatch(input -> input.property().equals(property));
    }

    public boolean hasDefaultFor(Property property) {
        return inputs.stream()
                .anyMatch(input -> input.hasDefault() && input.property().equals(property));
    }
}
