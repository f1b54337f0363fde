package dev.inlay.contract;

import dev.inlay.metadata.Encoding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One component of a record, and the column that stores it. Immutable. */
public final class Component {
    /** What a component is when a file lacks its column. */
    public enum Absence {
        ERROR,
        NULL_OR_EMPTY,
        LITERAL,
        DEFAULTED
    }

    private final String name;
    private final String column;
    private final Mapping mapping;
    private List<String> aliases = List.of();

    @Nullable
    Integer fieldId;

    private Absence absence = Absence.ERROR;
    private String literal = "";
    private @Nullable Encoding encoding;
    private boolean bloomFilter;

    private Component(String name, String column, Mapping mapping) {
        this.name = name;
        this.column = column;
        this.mapping = mapping;
    }

    /** Returns a component that is stored under this column name. */
    public static Component of(String componentName, String columnName, Mapping mapping) {
        return new Component(componentName, columnName, mapping);
    }

    /** Also reads columns of these names. */
    public Component aliases(String... names) {
        Component copy = copy();
        copy.aliases = List.of(names);
        return copy;
    }

    /** Writes this field id, and reads the column that has it. */
    public Component fieldId(int id) {
        Component copy = copy();
        copy.fieldId = id;
        return copy;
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

    /** Writes the columns of this component in this encoding. */
    public Component encoding(Encoding encoding) {
        Component copy = copy();
        copy.encoding = encoding;
        return copy;
    }

    /** Writes a bloom filter for the columns of this component. */
    public Component bloomFilter() {
        Component copy = copy();
        copy.bloomFilter = true;
        return copy;
    }

    /** Returns the name in the record. */
    public String name() {
        return name;
    }

    /** Returns the name of the column. */
    public String column() {
        return column;
    }

    /** Returns the name of the column, and then its aliases. */
    public List<String> columnNames() {
        List<String> names = new ArrayList<>(aliases);
        names.add(0, column);
        return names;
    }

    /** Returns the field id, if it has one. */
    public @Nullable Integer fieldId() {
        return fieldId;
    }

    /** Returns how the type is stored. */
    public Mapping mapping() {
        return mapping;
    }

    /** Returns what the component is when a file lacks its column. */
    public Absence absence() {
        return absence;
    }

    /** Returns the text given to {@link #ifMissing(String)}. */
    public String literal() {
        return literal;
    }

    /** Returns the encoding that was asked for, if any. */
    public @Nullable Encoding encoding() {
        return encoding;
    }

    /** Returns whether a bloom filter was asked for. */
    public boolean hasBloomFilter() {
        return bloomFilter;
    }

    private Component absent(Absence absence, String literal) {
        Component copy = copy();
        copy.absence = absence;
        copy.literal = literal;
        return copy;
    }

    private Component copy() {
        Component copy = new Component(name, column, mapping);
        copy.aliases = aliases;
        copy.fieldId = fieldId;
        copy.absence = absence;
        copy.literal = literal;
        copy.encoding = encoding;
        copy.bloomFilter = bloomFilter;
        return copy;
    }
}
