package dev.inlay.filter;

import java.util.List;

/**
 * A field of a record, from a generated schema class. Any field can be tested for null; a subclass adds the comparisons
 * that its type allows. The reader finds the field in each file by the rules that bind the record.
 */
public sealed class FieldColumn permits ValueColumn, ListColumn, MapColumn, RecordColumns.Field {
    private final List<String> path;

    /** Creates the column with these names from the root down. Generated code calls this. */
    public FieldColumn(List<String> path) {
        this.path = List.copyOf(path);
    }

    /** Returns the record's own column names, from the root down. */
    public final List<String> path() {
        return path;
    }

    /** Matches rows in which this field, or a record around it, is null. */
    public final FilterPredicate isNull() {
        return FilterPredicate.isNull(path);
    }

    /** Matches rows in which this field has a value. */
    public final FilterPredicate isNotNull() {
        return FilterPredicate.isNotNull(path);
    }

    @Override
    public final String toString() {
        return String.join(".", path);
    }
}
