package dev.inlay.contract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the classes that a sealed type permits.
 *
 * @param name the text that stands for it in the type column
 * @param field where its values are stored, or null if its name is all there is to store
 * @param aliases other texts that are read as it
 * @param isFallback whether every text that names no variant is read as it
 */
public record Variant(
        String name, Mapping mapping, @Nullable Component field, List<String> aliases, boolean isFallback) {
    /** Returns a variant that is stored in an optional field. Files from before it was added lack that field. */
    public static Variant of(String name, Component field) {
        return new Variant(name, field.mapping(), field.ifMissing(), List.of(), false);
    }

    /** Returns a variant that is a record without components. */
    public static Variant empty(String name, Mapping record) {
        return new Variant(name, record, null, List.of(), false);
    }

    /** Also reads these names as this variant. */
    public Variant aliases(String... names) {
        return new Variant(name, mapping, field, List.of(names), isFallback);
    }

    /** Also reads every unknown name as this variant. */
    public Variant fallback() {
        return new Variant(name, mapping, field, aliases, true);
    }

    /**
     * What the type column is read as.
     *
     * @param index the variant's place among those of its type
     */
    public record Tag(int index, String name) {}
}
