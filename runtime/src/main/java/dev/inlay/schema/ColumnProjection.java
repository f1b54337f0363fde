package dev.inlay.schema;

import java.util.ArrayList;
import java.util.List;

/**
 * Chooses the columns to read, and their order. A name that ends at a group selects every column in it. The wrappers
 * of lists and maps may be spelled out ({@code "people.list.element.name"}) or left out ({@code "people.name"}).
 */
public final class ColumnProjection {
    private static final ColumnProjection ALL = new ColumnProjection(List.of());

    private final List<FieldPath> paths;

    private ColumnProjection(List<FieldPath> paths) {
        this.paths = paths;
    }

    /** Selects every column, in schema order. */
    public static ColumnProjection all() {
        return ALL;
    }

    /** Selects fields by their dot-separated paths. */
    public static ColumnProjection columns(String... names) {
        List<FieldPath> paths = new ArrayList<>();
        for (String name : names) {
            paths.add(FieldPath.dotted(name));
        }
        return of(paths);
    }

    /** Selects fields by their paths. Exact ones tell {@code a.b} apart from {@code b} inside {@code a}. */
    public static ColumnProjection of(List<FieldPath> paths) {
        if (paths.isEmpty()) {
            throw new IllegalArgumentException("A projection needs at least one column; all() selects every one");
        }
        return new ColumnProjection(List.copyOf(paths));
    }

    /** Returns the chosen paths in order, or none if every column is selected. */
    public List<FieldPath> paths() {
        return paths;
    }

    @Override
    public String toString() {
        return paths.isEmpty() ? "all columns" : paths.toString();
    }
}
