package dev.inlay.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;

/** One in-memory DuckDB for all tests, as an independent reader and writer. */
public final class DuckDb {
    private static final Connection CONNECTION = connect();

    private DuckDb() {}

    private static Connection connect() {
        Properties settings = new Properties();
        settings.setProperty("threads", "1");
        settings.setProperty("autoinstall_known_extensions", "false");
        try {
            return DriverManager.getConnection("jdbc:duckdb:", settings);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Returns a path as an SQL literal, which may follow {@code FROM} or {@code TO}. */
    public static String literal(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }

    public static synchronized void execute(String sql) {
        try (Statement statement = CONNECTION.createStatement()) {
            statement.execute(sql);
        } catch (SQLException failure) {
            throw new AssertionError(sql, failure);
        }
    }

    /** Writes the result of a query to a file. Options are those of {@code COPY}, such as {@code COMPRESSION zstd}. */
    public static Path write(Path file, String query, String... options) {
        String more = options.length == 0 ? "" : ", " + String.join(", ", options);
        execute("COPY (" + query + ") TO " + literal(file) + " (FORMAT parquet" + more + ")");
        return file;
    }

    /** Returns each row's values as JDBC gives them, but with lists and structs as lists, and blobs as {@link Hex}. */
    public static synchronized List<List<Object>> query(String sql) {
        try (Statement statement = CONNECTION.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<List<Object>> rows = new ArrayList<>();
            int columns = result.getMetaData().getColumnCount();
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= columns; column++) {
                    row.add(detach(result.getObject(column)));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException failure) {
            throw new AssertionError(sql, failure);
        }
    }

    /** Returns each row as DuckDB prints it, with a bar between its values. The query has {@code %s} for the file. */
    public static List<String> texts(String query, Path file) {
        return query("SELECT coalesce(COLUMNS(*)::VARCHAR, 'null') FROM (" + query.replace("%s", literal(file)) + ")")
                .stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining("|")))
                .toList();
    }

    /** Returns the first value of each row. */
    public static List<Object> column(String sql) {
        return query(sql).stream().map(row -> row.get(0)).toList();
    }

    private static Object detach(Object value) throws SQLException {
        if (value instanceof java.sql.Blob blob) {
            return Hex.of(blob.length() == 0 ? new byte[0] : blob.getBytes(1, (int) blob.length()));
        } else if (value instanceof java.sql.Array array) {
            return detach(array.getArray());
        } else if (value instanceof java.sql.Struct struct) {
            return detach(struct.getAttributes());
        } else if (value instanceof Object[] parts) {
            List<Object> detached = new ArrayList<>();
            for (Object part : parts) {
                detached.add(detach(part));
            }
            return detached;
        }
        return value;
    }
}
