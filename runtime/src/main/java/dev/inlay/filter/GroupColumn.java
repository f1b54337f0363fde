package dev.inlay.filter;

import java.util.ArrayList;
import java.util.List;

/**
 * A nested record. Its generated subclass has a method for each component, so this class leaves them every name that it
 * can, {@code path} among them.
 */
public abstract class GroupColumn {
    private final List<String> path;

    /** Creates the group with these names from the root down. */
    protected GroupColumn(List<String> path) {
        this.path = List.copyOf(path);
    }

    /** Matches rows in which this record, or one around it, is null. */
    public final FilterPredicate isNull() {
        return FilterPredicate.isNull(path);
    }

    /** Matches rows in which this record is present. */
    public final FilterPredicate isNotNull() {
        return FilterPredicate.isNotNull(path);
    }

    /** Returns the path of a column of this group. */
    protected final List<String> pathTo(String column) {
        List<String> longer = new ArrayList<>(path);
        longer.add(column);
        return longer;
    }
}
