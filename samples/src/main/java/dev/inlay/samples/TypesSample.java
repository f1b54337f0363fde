package dev.inlay.samples;

import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.EnumCode;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.ParquetDefaults;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.annotations.Unwrapped;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;

/** Stores a wrapper, an enum by its code and an everyday type, with settings that are stated once. */
public final class TypesSample {
    @Unwrapped
    public record CustomerId(long value) {}

    @EnumCode("code")
    public enum Standing {
        GOOD(10),
        OVERDUE(20);

        public final int code;

        Standing(int code) {
            this.code = code;
        }
    }

    @ParquetDefaults(naming = Naming.SNAKE_CASE, timeUnit = TimePrecision.MICROS)
    public @interface Warehouse {}

    @Decimal(precision = 12, scale = 2)
    public @interface Amount {}

    @Warehouse
    @ParquetRecord
    public record Refund(long orderId, @Amount BigDecimal total) {}

    @Warehouse
    @ParquetRecord
    public record Statement(CustomerId customerId, Standing standing, YearMonth month, List<Refund> refunds) {}

    private TypesSample() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : "target/samples", "statements.parquet");
        List<Refund> refunds = List.of(new Refund(7, new BigDecimal("2.50")));
        StatementWriter.writeAll(
                file, List.of(new Statement(new CustomerId(1), Standing.OVERDUE, YearMonth.of(2031, 3), refunds)));
        System.out.println(StatementReader.readAll(file));
    }
}
