package dev.inlay.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.samples.billing.Invoice;
import dev.inlay.samples.billing.InvoiceLine;
import dev.inlay.samples.billing.InvoiceReader;
import dev.inlay.samples.billing.InvoiceWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BillingTest {
    @Test
    void duckDbQueriesTheEntities(@TempDir Path folder) throws Exception {
        Invoice invoice = new Invoice();
        invoice.setId(new UUID(1, 2));
        invoice.setIssued(Instant.parse("2027-01-01T10:00:00Z"));
        invoice.setLines(List.of(
                InvoiceLine.builder().sku("A1").price(new BigDecimal("1.50")).build(),
                InvoiceLine.builder().sku("B2").price(new BigDecimal("2.25")).build()));
        Path file = folder.resolve("invoices.parquet");
        InvoiceWriter.writeAll(file, List.of(invoice));
        assertEquals(List.of(invoice), InvoiceReader.readAll(file));

        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                PreparedStatement query = duck.prepareStatement(
                        "SELECT id, sum(line.price) FROM (SELECT id, unnest(lines) AS line FROM read_parquet(?)) GROUP BY id")) {
            query.setString(1, file.toString());
            try (ResultSet total = query.executeQuery()) {
                assertTrue(total.next());
                assertEquals(invoice.getId().toString(), total.getString(1));
                assertEquals(new BigDecimal("3.75"), total.getBigDecimal(2));
            }
        }
    }
}
