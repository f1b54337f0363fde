package dev.inlay.samples;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.Convert;
import dev.inlay.annotations.Converter;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.writer.RowWriteResult;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to write and read records, and to store a type of one's own. */
public final class RecordSample {
    public record Email(String address) {}

    public static final class EmailAsText implements Converter<Email, String> {
        @Override
        public String toColumn(Email email) {
            return email.address();
        }

        @Override
        public Email fromColumn(String text) {
            return new Email(text);
        }
    }

    @ParquetRecord(naming = Naming.SNAKE_CASE, timeUnit = TimePrecision.MICROS)
    public record Account(
            @Column(bloomFilter = true) long accountId,
            @Convert(EmailAsText.class) Email email,
            @Decimal(precision = 12, scale = 2) BigDecimal balance,
            List<@Time(unit = TimePrecision.MILLIS) Instant> logins,
            Optional<String> nickname) {}

    private RecordSample() {}

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args.length > 0 ? args[0] : "target/samples", "accounts.parquet");
        List<Account> accounts = Stream.of("12.50", "0.125")
                .map(balance -> new Account(
                        1, new Email("ada@example.com"), new BigDecimal(balance), List.of(), Optional.empty()))
                .toList();

        WriterConfig config =
                WriterConfig.builder().codec(CompressionCodec.SNAPPY).build();
        AccountWriter.writeTo(path, config, writer -> {
            for (Account account : accounts) {
                if (writer.tryWrite(account) instanceof RowWriteResult.Rejected rejected) {
                    System.out.println("Skipped: " + rejected.message());
                }
            }
        });

        try (AccountWriter writer = AccountWriter.create(path)) {
            writer.write(accounts.get(0));
            writer.commit();
        }

        try (AccountReader reader = AccountReader.open(path)) {
            for (Account account : reader) {
                System.out.println(account);
            }
        }
    }
}
