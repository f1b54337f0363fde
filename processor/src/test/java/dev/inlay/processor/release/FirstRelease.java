package dev.inlay.processor.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.annotations.Bson;
import dev.inlay.annotations.Column;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.EnumColumn;
import dev.inlay.annotations.FixedLength;
import dev.inlay.annotations.HalfFloat;
import dev.inlay.annotations.Json;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.annotations.Unsigned;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** What the files in releases/0.1.0 hold, and the program that wrote them. The values never change. */
public final class FirstRelease {
    private FirstRelease() {}

    enum Tide {
        HIGH,
        LOW
    }

    @ParquetRecord
    record Reading(
            @Column(bloomFilter = true) long id,
            @Column(bloomFilter = true) String station,
            Double level) {}

    @ParquetRecord
    @SuppressWarnings("ArrayRecordComponent")
    record Scalars(
            Boolean flag,
            Byte tiny,
            Short small,
            Integer whole,
            Long large,
            @Unsigned BigInteger unsigned,
            Float single,
            @HalfFloat Float half,
            Character letter,
            String text,
            @Json String json,
            @EnumColumn Tide tide,
            byte[] bytes,
            @FixedLength(2) byte[] fixed,
            @Bson byte[] bson,
            UUID uuid,
            @Decimal(precision = 9, scale = 2) BigDecimal price,
            @Decimal(precision = 18, scale = 3) BigDecimal total,
            @Decimal(precision = 38, scale = 4) BigDecimal wide,
            LocalDate day,
            LocalTime time,
            Instant at,
            LocalDateTime local,
            PqInterval interval) {}

    record Stop(String name, List<Integer> minutes) {}

    @ParquetRecord
    record Route(Stop first, List<Stop> stops, Map<String, List<Long>> counts, List<List<String>> grid) {}

    @ParquetRecord
    record Attachment(int id, PqFile file) {}

    @ParquetRecord
    record Spans(
            @Time(unit = TimePrecision.MILLIS) Duration millis,
            @Time(unit = TimePrecision.MICROS) Duration micros,
            Duration nanos,
            List<@Time(unit = TimePrecision.MICROS) Duration> laps) {}

    @ParquetRecord
    record Sale(int id, String country, LocalDate day) {}

    static final List<Reading> READINGS = IntStream.range(0, 120)
            .mapToObj(i -> new Reading(
                    i * 2L,
                    i % 7 == 0 ? null : "Ålesund " + i % 5,
                    i % 11 == 0 ? null : Double.valueOf(i % 40 == 3 ? Double.NaN : i / 4.0)))
            .toList();

    static final List<Scalars> SCALARS = List.of(
            new Scalars(
                    true,
                    Byte.MIN_VALUE,
                    Short.MAX_VALUE,
                    Integer.MIN_VALUE,
                    Long.MAX_VALUE,
                    new BigInteger("18446744073709551615"),
                    -0.0f,
                    1.5f,
                    'é',
                    "東京 🌊",
                    "{\"a\":1}",
                    Tide.LOW,
                    new byte[] {0, -1, 7},
                    new byte[] {-128, 127},
                    new byte[] {5, 0, 0, 0, 0},
                    UUID.fromString("f81d4fae-7dec-11d0-a765-00a0c91e6bf6"),
                    new BigDecimal("-9999999.99"),
                    new BigDecimal("999999999999999.999"),
                    new BigDecimal("-1234567890123456789012345678901234.5678"),
                    LocalDate.of(1, 1, 1),
                    LocalTime.MAX,
                    Instant.parse("1969-12-31T23:59:59.999999999Z"),
                    LocalDateTime.parse("2031-03-04T05:06:07.000000008"),
                    new PqInterval(1, 2, 4_294_967_295L)),
            new Scalars(
                    null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                    null, null, null, null, null, null, null, null));

    static final List<Route> ROUTES = List.of(
            new Route(
                    new Stop("Quay", List.of(5, 35)),
                    Arrays.asList(new Stop(null, Arrays.asList(null, 1)), null, new Stop("Hill", List.of())),
                    Map.of("May", Arrays.asList(7L, null)),
                    Arrays.asList(List.of("a", ""), List.of(), null)),
            new Route(null, null, null, null),
            new Route(new Stop(null, null), List.of(), Map.of(), List.of()),
            new Route(null, List.of(), Collections.singletonMap("June", null), List.of(List.of("b"))));

    static final List<Attachment> ATTACHMENTS = List.of(
            new Attachment(1, PqFile.inline("hello".getBytes(UTF_8)).withContentType("text/plain")),
            new Attachment(2, PqFile.external("s3://bucket/pack", 10, 20).withChecksum("ETAG:abc")),
            new Attachment(3, PqFile.external("photos/1.png")),
            new Attachment(4, null));

    static final List<Spans> SPANS = List.of(
            new Spans(
                    Duration.ofSeconds(90),
                    Duration.ofSeconds(90),
                    Duration.ofSeconds(90),
                    List.of(Duration.ofSeconds(90))),
            new Spans(Duration.ofMillis(-1), Duration.ofNanos(-1000), Duration.ofNanos(-1), List.of()),
            new Spans(null, null, null, null));

    static final List<Sale> SALES = List.of(
            new Sale(1, "Norway", LocalDate.of(2031, 3, 4)),
            new Sale(2, "New Zealand", LocalDate.of(2031, 3, 4)),
            new Sale(3, "a/b=c%", LocalDate.of(1969, 12, 31)),
            new Sale(4, null, null),
            new Sale(5, "Norway", LocalDate.of(2031, 3, 4)));

    static final List<Sale> SALES_WITH_EMPTY_COUNTRY =
            List.of(new Sale(1, "", LocalDate.of(2031, 3, 4)), new Sale(2, null, null), new Sale(3, "Peru", null));

    /** Writes the files into a folder. It needs the jars of 0.1.0. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        for (String codec : List.of("UNCOMPRESSED", "SNAPPY", "GZIP", "LZO", "LZ4", "ZSTD", "LZ4_RAW")) {
            for (int version = 1; version <= 2; version++) {
                WriterConfig config = WriterConfig.builder()
                        .codec(CompressionCodec.valueOf(codec))
                        .dataPageV2(version == 2)
                        .pageTargetRows(32)
                        .rowGroupTargetRows(64)
                        .build();
                ReadingWriter.writeAll(folder.resolve(codec + "-v" + version + ".parquet"), READINGS, config);
            }
        }
        ScalarsWriter.writeAll(folder.resolve("scalars.parquet"), SCALARS);
        RouteWriter.writeAll(folder.resolve("nested-v1.parquet"), ROUTES);
        RouteWriter.writeAll(
                folder.resolve("nested-v2.parquet"),
                ROUTES,
                WriterConfig.builder().dataPageV2(true).build());
        AttachmentWriter.writeAll(folder.resolve("file.parquet"), ATTACHMENTS);
        SpansWriter.writeAll(folder.resolve("durations.parquet"), SPANS);
        SaleWriter.writeAll(folder.resolve("no-rows.parquet"), List.of());
        SaleWriter.dataset(folder.resolve("sales"))
                .partitionBy("country", "day")
                .writeAll(SALES);
        SaleWriter.dataset(folder.resolve("empty-value")).partitionBy("country").writeAll(SALES_WITH_EMPTY_COUNTRY);
    }
}
