package dev.inlay.table;

import dev.inlay.internal.dremel.SparkLayout;
import dev.inlay.text.TextGrid;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Columns of the same size, in memory. Immutable. Two tables are equal if their columns are, in the same order. */
public final class Table {
    private static final int ROWS_SHOWN = 10;

    private final List<Column> columns;
    private final Map<String, Column> byName = new HashMap<>();
    private final TableDefinition definition;

    Table(List<Column> columns) {
        this.columns = List.copyOf(columns);
        List<ColumnDefinition> definitions = new ArrayList<>();
        for (Column column : this.columns) {
            Column first = this.columns.get(0);
            if (column.size() != first.size()) {
                throw new IllegalArgumentException("Column " + column.name() + " has " + column.size()
                        + " rows, but column " + first.name() + " has " + first.size());
            }
            byName.put(column.name(), column);
            definitions.add(column.definition());
        }
        this.definition = new TableDefinition(definitions);
    }

    /** Returns the number of rows. */
    public int size() {
        return columns.get(0).size();
    }

    /** Returns the columns, in order. */
    public List<Column> columns() {
        return columns;
    }

    /**
     * Returns the column with this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Column column(String name) {
        Column column = byName.get(name);
        if (column == null) {
            throw new IllegalArgumentException("The table has no column " + name + "; its columns are "
                    + columns.stream().map(Column::name).toList());
        }
        return column;
    }

    /**
     * Returns this table in the types that Spark reads: timestamps in microseconds, <b>without their finer digits</b>,
     * and UUIDs as text.
     *
     * @throws IllegalArgumentException for any other column that Spark cannot read
     */
    public Table readBySpark() {
        List<ColumnDefinition> stored =
                TableDefinition.of(SparkLayout.of(definition.toSchema())).columns();
        List<Column> adapted = new ArrayList<>();
        for (Column column : columns) {
            ColumnDefinition wanted = stored.get(adapted.size());
            adapted.add(
                    wanted.equals(column.definition())
                            ? column
                            : Column.of(
                                    wanted,
                                    Arrays.stream((Object[]) column.array)
                                            .map(value -> value == null ? null : SparkLayout.value(value))
                                            .toArray()));
        }
        return new Table(adapted);
    }

    /** Returns the definition that the columns imply. */
    public TableDefinition definition() {
        return definition;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table && columns.equals(table.columns);
    }

    @Override
    public int hashCode() {
        return columns.hashCode();
    }

    /** Returns the names, the types and the first ten rows, aligned, and the number of rows. */
    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream().map(Column::name).toList());
        rows.add(columns.stream().map(column -> column.type().name()).toList());
        for (int row = 0; row < Math.min(size(), ROWS_SHOWN); row++) {
            List<String> cells = new ArrayList<>();
            for (Column column : columns) {
                cells.add(cell(column.get(row)));
            }
            rows.add(cells);
        }
        StringBuilder out = new StringBuilder();
        TextGrid grid = new TextGrid(rows, column -> columns.get(column).type().isNumber());
        rows.forEach(row -> grid.append(row, out));
        out.append(size() > ROWS_SHOWN ? "...\n" : "");
        return out.append(size()).append(size() == 1 ? " row" : " rows").toString();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof byte[] bytes) {
            return "0x" + HexFormat.of().formatHex(bytes);
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(value);
    }
}
