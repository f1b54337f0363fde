package dev.inlay.record.mapping;

import dev.inlay.metadata.Encoding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One component of a record, and the column that stores it. Immutable. */
public final class Component {
    /** What a component is when a file lacks its column. */
    enum Absence {
        ERROR,
        NULL_OR_EMPTY,
        LITERAL,
        DEFAULTED
    }

    final String name;
    final String column;
    final Mapping mapping;
    List<String> aliases = List.of();
    @Nullable Integer fieldId;
    Absence absence = Absence.ERROR;
    String literal = "";
    @Nullable Encoding encoding;
    boolean bloomFilter;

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

    /** Writes this field id. */
    public Component fieldId(int id) {
        Component copy = copy();
        copy.fieldId = id;
        return copy;
    }

    /** Reads a missing column as null, or as empty for a collection that cannot be null. */
    public Component ifMissing() {
        return absent(Absence.NULL_OR_EMPTY, "");
    }

    /** Reads a missing column as this literal; see {@link Literals}. */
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
