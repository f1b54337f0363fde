package dev.inlay.benchmarks.contender;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.benchmarks.shape.Field;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** DuckDB scans every column and adds it up, in native code. It hands over one total for each top-level field. */
public final class DuckDbJobs {
    private DuckDbJobs() {}

    static Jobs.Read read(Case job) {
        String totals = job.shape().root().children().stream()
                .map(field -> "sum(" + measure(field, '"' + field.name() + '"', 0) + ")::DOUBLE")
                .collect(Collectors.joining(", "));
        Connection database = connect(job.threads());
        return (file, sink) -> {
            try (PreparedStatement query = database.prepareStatement("SELECT " + totals + " FROM read_parquet(?)")) {
                query.setString(1, file.toString());
                try (ResultSet result = query.executeQuery()) {
                    result.next();
                    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                        sink.accept(result.getDouble(column));
                    }
                }
            } catch (SQLException e) {
                throw new IOException(e);
            }
        };
    }

    private static Connection connect(int threads) {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        if (threads != Case.ALL_CORES) {
            settings.setProperty("threads", Integer.toString(threads));
        }
        try {
            return DriverManager.getConnection("jdbc:duckdb:", settings);
        } catch (SQLException e) {
            throw new IllegalStateException("DuckDB does not start", e);
        }
    }

    /** Returns the SQL for a number that depends on all of a value. */
    private static String measure(Field field, String value, int depth) {
        String item = "item" + depth;
        return switch (field.kind()) {
            case STRING, ENUM -> "strlen(" + value + ")";
            case BOOLEAN -> value + "::INT";
            case DATE -> "(" + value + " - DATE '1970-01-01')";
            case TIMESTAMP -> "epoch_us(" + value + ")";
            case UUID -> "(" + value + " < '80000000-0000-0000-0000-000000000000'::UUID)::INT";
            case STRUCT -> members(field, value, depth);
            case FLOATS -> "list_sum(" + value + ")";
            case LIST ->
                "list_sum(list_transform(%s, lambda %s: %s))"
                        .formatted(value, item, measure(field.child(0), item, depth + 1));
            case MAP ->
                "list_sum(list_transform(map_entries(%s), lambda %s: %s))"
                        .formatted(value, item, members(field, item, depth + 1));
            default -> value;
        };
    }

    private static String members(Field parent, String value, int depth) {
        return parent.children().stream()
                .map(child -> "coalesce(" + measure(child, value + "['" + child.name() + "']", depth) + ", 0)")
                .collect(Collectors.joining(" + "));
    }

    /** Returns the number that the SQL must find for a value. */
    public static double measure(Field field, @Nullable Object value) {
        if (value == null) {
            return 0;
        }
        return switch (field.kind()) {
            case STRING, ENUM -> value.toString().getBytes(UTF_8).length;
            case BOOLEAN -> (boolean) value ? 1 : 0;
            case DATE, TIMESTAMP -> ((Number) Physical.of(field, value)).doubleValue();
            case UUID -> ((UUID) value).getMostSignificantBits() >= 0 ? 1 : 0;
            case STRUCT, FLOATS, LIST, MAP -> {
                double total = 0;
                for (int child = 0; child < field.children().size(); child++) {
                    for (Object part : field.parts(value, child)) {
                        total += measure(field.child(child), part);
                    }
                }
                yield total;
            }
            default -> ((Number) value).doubleValue();
        };
    }
}
