package dev.inlay.contract;

import dev.inlay.metadata.Encoding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One component of a record, and the column that stores it.
 *
 * @param name the name in the record
 * @param aliases other names that the column is read by
 * @param absence what the component is when a file lacks its column
 * @param literal the text given to {@link #ifMissing(String)}
 */
public record Component(
        String name,
        String column,
        Mapping mapping,
        List<String> aliases,
        @Nullable Integer fieldId,
        Absence absence,
        String literal,
        @Nullable Encoding encoding,
        boolean hasBloomFilter) {
    /** What a component is when a file lacks its column. */
    public enum Absence {
        ERROR,
        NULL_OR_EMPTY,
        LITERAL,
        DEFAULTED,
        DEFAULTED_TO_NULL_OR_EMPTY,
        DEFAULTED_TO_LITERAL;

        /** Returns whether the factory supplies the value. */
        public boolean isDefaulted() {
            return compareTo(DEFAULTED) >= 0;
        }
    }

    /** Returns a component that is stored under this column name. */
    public static Component of(String componentName, String columnName, Mapping mapping) {
        return new Component(componentName, columnName, mapping, List.of(), null, Absence.ERROR, "", null, false);
    }

    /** Also reads columns of these names. */
    public Component aliases(String... names) {
        return new Component(
                name, column, mapping, List.of(names), fieldId, absence, literal, encoding, hasBloomFilter);
    }

    /** Writes this field id, and reads the column that has it. */
    public Component fieldId(int id) {
        return new Component(name, column, mapping, aliases, id, absence, literal, encoding, hasBloomFilter);
    }

    /** Reads a missing column as null, or as empty for a collection that cannot be null. */
    public Component ifMissing() {
        return absent(Absence.NULL_OR_EMPTY, "");
    }

    /** Reads a missing column as this literal: a number, text, constant, UUID, or a time in ISO-8601. */
    public Component ifMissing(String literal) {
        return absent(Absence.LITERAL, literal);
    }

    /** Leaves a missing column to the factory; see {@link Components#isMissing}. */
    public Component defaulted() {
        return absent(Absence.DEFAULTED, "");
    }

    /** As {@link #defaulted}, and tells filters that the default is null, or empty for what cannot be null. */
    public Component defaultedTo() {
        return absent(Absence.DEFAULTED_TO_NULL_OR_EMPTY, "");
    }

    /** As {@link #defaulted}, and tells filters that the default is this literal. */
    public Component defaultedTo(String literal) {
        return absent(Absence.DEFAULTED_TO_LITERAL, literal);
    }

    /** Writes the columns of this component in this encoding. */
    public Component encoding(Encoding encoding) {
        return new Component(name, column, mapping, aliases, fieldId, absence, literal, encoding, hasBloomFilter);
    }

    /** Writes a bloom filter for the columns of this component. */
    public Component bloomFilter() {
        return new Component(name, column, mapping, aliases, fieldId, absence, literal, encoding, true);
    }

    /** Returns the name of the column, and then its aliases. */
    public List<String> columnNames() {
        List<String> names = new ArrayList<>(aliases);
        names.add(0, column);
        return names;
    }

    private Component absent(Absence absence, String literal) {
        return new Component(name, column, mapping, aliases, fieldId, absence, literal, encoding, hasBloomFilter);
    }
}
