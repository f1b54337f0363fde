package dev.inlay.samples.orders;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrdersTest {
    @Test
    void duckDbReadsTheNullabilityAndTheUnsignedValues(@TempDir Path folder) throws SQLException {
        Path file = folder.resolve("orders.parquet");
        OrdersKt.main(new String[] {file.toString()});

        assertEquals(
                List.of(
                        "1 2031-03-04 19.90 SHIPPED Oslo [fragile, NULL] 18446744073709551615 4294967295",
                        "2 2031-03-05 5.00 OPEN [] 7 1"),
                query(file, """
                        select concat_ws(' ', id, placed_on, total, status, address.city, notes::varchar, checksum, parcels)
                        from read_parquet(?)"""));
        assertEquals(
                List.of("UBIGINT UINTEGER"),
                query(file, "select distinct typeof(checksum) || ' ' || typeof(parcels) from read_parquet(?)"));
        assertEquals(
                List.of("address", "postcode", "element"),
                query(file, "select name from parquet_schema(?) where repetition_type = 'OPTIONAL'"));
    }

    private static List<String> query(Path file, String sql) throws SQLException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                PreparedStatement statement = duckDb.prepareStatement(sql)) {
            statement.setString(1, file.toString());
            List<String> rows = new ArrayList<>();
            try (ResultSet result = statement.executeQuery()) {
                while (result.next()) {
                    rows.add(result.getString(1));
                }
            }
            return rows;
        }
    }
}
