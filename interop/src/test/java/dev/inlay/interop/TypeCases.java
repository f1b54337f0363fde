package dev.inlay.interop;

import static dev.inlay.annotations.TimePrecision.MICROS;
import static dev.inlay.annotations.TimePrecision.MILLIS;
import static dev.inlay.interop.Engine.ALL;
import static dev.inlay.interop.Engine.ARROW_RS;
import static dev.inlay.interop.Engine.ARROW_RS_51;
import static dev.inlay.interop.Engine.ARROW_RS_56;
import static dev.inlay.interop.Engine.HYPARQUET;
import static dev.inlay.interop.Engine.POLARS;
import static dev.inlay.interop.Engine.POLARS_0_24;
import static dev.inlay.interop.Engine.POLARS_0_26;
import static dev.inlay.interop.Engine.SPARK;
import static dev.inlay.interop.Engine.SPARK_3;
import static dev.inlay.interop.Engine.SPARK_4;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;

import dev.inlay.annotations.Bson;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.EnumColumn;
import dev.inlay.annotations.FixedLength;
import dev.inlay.annotations.HalfFloat;
import dev.inlay.annotations.Json;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.Unsigned;
import dev.inlay.record.RecordBinding;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.writer.WriterConfig;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** A file for each type, with defaults, so that one that an engine refuses hides no other. */
@SuppressWarnings("ArrayRecordComponent")
final class TypeCases {
    enum Tide {
        HIGH,
        LOW
    }

    record Stop(String name, List<Integer> minutes) {}

    @ParquetRecord
    record Primitives(
            boolean flag, byte tiny, short small, int whole, long large, float single, double wide, char letter) {}

    @ParquetRecord
    record Booleans(Boolean value) {}

    @ParquetRecord
    record Bytes(Byte value) {}

    @ParquetRecord
    record Shorts(Short value) {}

    @ParquetRecord
    record Ints(Integer value) {}

    @ParquetRecord
    record Longs(Long value) {}

    @ParquetRecord
    record Unsigned8(@Unsigned(bits = 8) Integer value) {}

    @ParquetRecord
    record Unsigned16(@Unsigned(bits = 16) Integer value) {}

    @ParquetRecord
    record Unsigned32(@Unsigned(bits = 32) Long value) {}

    @ParquetRecord
    record Unsigned64(@Unsigned BigInteger value) {}

    @ParquetRecord
    record Halves(@HalfFloat Float value) {}

    @ParquetRecord
    record Floats(Float value) {}

    @ParquetRecord
    record Doubles(Double value) {}

    @ParquetRecord
    record Decimal9(@Decimal(precision = 9, scale = 2) BigDecimal value) {}

    @ParquetRecord
    record Decimal18(@Decimal(precision = 18, scale = 3) BigDecimal value) {}

    @ParquetRecord
    record Decimal20(@Decimal(precision = 20, scale = 0) BigInteger value) {}

    @ParquetRecord
    record Decimal38(@Decimal(precision = 38, scale = 10) BigDecimal value) {}

    @ParquetRecord
    record Decimal50(@Decimal(precision = 50, scale = 10) BigDecimal value) {}

    @ParquetRecord
    record Strings(String value) {}

    @ParquetRecord
    record Enums(Tide value) {}

    @ParquetRecord
    record EnumColumns(@EnumColumn Tide value) {}

    @ParquetRecord
    record Jsons(@Json String value) {}

    @ParquetRecord
    record Binaries(byte[] value) {}

    @ParquetRecord
    record Fixed(@FixedLength(3) byte[] value) {}

    @ParquetRecord
    record Bsons(@Bson byte[] value) {}

    @ParquetRecord
    record Uuids(UUID value) {}

    @ParquetRecord
    record Dates(LocalDate value) {}

    @ParquetRecord
    record AncientDates(LocalDate value) {}

    @ParquetRecord
    record AncientInstants(@Time(unit = MICROS) Instant value) {}

    @ParquetRecord
    record Times(LocalTime value) {}

    @ParquetRecord
    record TimesInMicros(@Time(unit = MICROS) LocalTime value) {}

    @ParquetRecord
    record TimesInMillis(@Time(unit = MILLIS) LocalTime value) {}

    @ParquetRecord
    record Instants(Instant value) {}

    @ParquetRecord(readBy = dev.inlay.annotations.Engine.SPARK)
    record InstantsForSpark(Instant value) {}

    @ParquetRecord(readBy = dev.inlay.annotations.Engine.SPARK)
    record UuidsForSpark(UUID value) {}

    @ParquetRecord
    record InstantsInMicros(@Time(unit = MICROS) Instant value) {}

    @ParquetRecord
    record InstantsInMillis(@Time(unit = MILLIS) Instant value) {}

    @ParquetRecord
    record Locals(LocalDateTime value) {}

    @ParquetRecord
    record LocalsInMicros(@Time(unit = MICROS) LocalDateTime value) {}

    @ParquetRecord
    record LocalsInMillis(@Time(unit = MILLIS) LocalDateTime value) {}

    @ParquetRecord
    record Durations(Duration value) {}

    @ParquetRecord
    record DurationsInMicros(@Time(unit = MICROS) Duration value) {}

    @ParquetRecord
    record DurationsInMillis(@Time(unit = MILLIS) Duration value) {}

    @ParquetRecord
    record Intervals(PqInterval value) {}

    @ParquetRecord
    record References(PqFile value) {}

    @ParquetRecord
    record PlainReferences(PqFile value) {}

    @ParquetRecord
    record Optionals(Optional<String> value) {}

    @ParquetRecord
    record Structs(Stop value) {}

    @ParquetRecord
    record Lists(List<List<String>> value) {}

    @ParquetRecord
    record StructLists(List<Stop> value) {}

    @ParquetRecord
    record Sets(Set<Long> value) {}

    @ParquetRecord
    record DoubleArrays(double[] value) {}

    @ParquetRecord
    record Maps(Map<String, Stop> value) {}

    @ParquetRecord
    record IntMaps(Map<Integer, List<Long>> value) {}

    /** A row as an engine returns it. */
    record Seen(Object value) {}

    record Entry(Object key, Object value) {}

    record Reference(String uri, Long offset, Long size, String content_type, String checksum, byte[] inline) {}

    private static final Map<Float, String> HALF_BYTES = Map.of(
            0f,
            "0000",
            -0f,
            "0080",
            1.5f,
            "003e",
            -65_504f,
            "fffb",
            0x1p-24f,
            "0100",
            Float.NaN,
            "007e",
            Float.POSITIVE_INFINITY,
            "007c");

    private final List<Case<?>> cases = new ArrayList<>();

    private TypeCases() {}

    static List<Case<?>> all() {
        TypeCases types = new TypeCases();
        types.numbers();
        types.decimals();
        types.textAndBytes();
        types.times();
        types.groups();
        return types.cases;
    }

    private void numbers() {
        cases.add(new Case<>(
                "required",
                PrimitivesSchema.BINDING,
                List.of(
                        new Primitives(
                                true,
                                Byte.MIN_VALUE,
                                Short.MIN_VALUE,
                                Integer.MIN_VALUE,
                                Long.MIN_VALUE,
                                -0f,
                                Double.NaN,
                                'é'),
                        new Primitives(
                                false,
                                Byte.MAX_VALUE,
                                Short.MAX_VALUE,
                                Integer.MAX_VALUE,
                                Long.MAX_VALUE,
                                0.1f,
                                0.1,
                                '\0'))));
        type(BooleansSchema.BINDING, Booleans::new, true, false);
        type(BytesSchema.BINDING, Bytes::new, Byte.MIN_VALUE, (byte) 0, Byte.MAX_VALUE);
        type(ShortsSchema.BINDING, Shorts::new, Short.MIN_VALUE, (short) 0, Short.MAX_VALUE);
        type(IntsSchema.BINDING, Ints::new, Integer.MIN_VALUE, -1, 0, Integer.MAX_VALUE);
        type(LongsSchema.BINDING, Longs::new, Long.MIN_VALUE, -1L, 0L, Long.MAX_VALUE);
        type(Unsigned8Schema.BINDING, Unsigned8::new, 0, 128, 255);
        type(Unsigned16Schema.BINDING, Unsigned16::new, 0, 32_768, 65_535);
        type(Unsigned32Schema.BINDING, Unsigned32::new, 0L, 1L << 31, (1L << 32) - 1);
        type(Unsigned64Schema.BINDING, Unsigned64::new, BigInteger::new, "0 9223372036854775808 18446744073709551615")
                .seenBy(SPARK, seen(Unsigned64::value, BigDecimal::new));
        type(HalvesSchema.BINDING, Halves::new, new TreeSet<>(HALF_BYTES.keySet()).toArray(Float[]::new))
                .refusedBy(Set.of(SPARK_3), "CANNOT_READ_FILE_FOOTER")
                .refusedBy(Set.of(SPARK_4), "Illegal Parquet type")
                .seenBy(POLARS, seen(Halves::value, half -> HexFormat.of().parseHex(HALF_BYTES.get(half))));
        type(
                FloatsSchema.BINDING,
                Floats::new,
                Float::valueOf,
                "0 -0 0.1 1.4e-45 -3.4028235e38 NaN Infinity -Infinity");
        type(
                DoublesSchema.BINDING,
                Doubles::new,
                Double::valueOf,
                "0 -0 0.1 4.9e-324 -1.7976931348623157e308 NaN Infinity -Infinity");
    }

    private void decimals() {
        type(Decimal9Schema.BINDING, Decimal9::new, BigDecimal::new, "0.00 -0.01 9999999.99 -9999999.99")
                .seenBy(HYPARQUET, seen(Decimal9::value, TypeCases::asDouble));
        type(
                        Decimal18Schema.BINDING,
                        Decimal18::new,
                        BigDecimal::new,
                        "0.000 -0.001 999999999999999.999 -999999999999999.999")
                .seenBy(HYPARQUET, seen(Decimal18::value, TypeCases::asDouble));
        type(
                        Decimal20Schema.BINDING,
                        Decimal20::new,
                        BigInteger::new,
                        "0 -1 128 99999999999999999999 -99999999999999999999")
                .seenBy(ALL, seen(Decimal20::value, BigDecimal::new))
                .seenBy(HYPARQUET, seen(Decimal20::value, BigInteger::doubleValue));
        String widest = "9".repeat(38) + "e-10";
        type(Decimal38Schema.BINDING, Decimal38::new, BigDecimal::new, "0e-10 -1e-10 " + widest + " -" + widest)
                .seenBy(HYPARQUET, seen(Decimal38::value, TypeCases::asDouble));
        type(Decimal50Schema.BINDING, Decimal50::new, BigDecimal::new, "0e-10 -1e-10 -123456789012" + widest)
                .seenBy(HYPARQUET, seen(Decimal50::value, TypeCases::asDouble))
                .refusedBy(SPARK, "exceeds max precision 38")
                .refusedBy(POLARS, "can't decode Decimal128");
    }

    private void textAndBytes() {
        Function<String, byte[]> hex = HexFormat.of()::parseHex;
        type(StringsSchema.BINDING, Strings::new, "", " ", "a\0b\n\"", "\uFEFFmark", "東京 🌊", "é".repeat(300));
        type(EnumsSchema.BINDING, Enums::new, Tide.values());
        type(EnumColumnsSchema.BINDING, EnumColumns::new, Tide.values())
                .seenBy(ALL, seen(EnumColumns::value, tide -> tide.name().getBytes(UTF_8)))
                .seenBy(SPARK, same -> same);
        type(JsonsSchema.BINDING, Jsons::new, "{\"a\": [1, \"é\"]}", "null")
                .seenBy(POLARS, seen(Jsons::value, json -> json.getBytes(UTF_8)));
        type(BinariesSchema.BINDING, Binaries::new, hex, " 00 ff80fe " + "ff".repeat(300));
        type(FixedSchema.BINDING, Fixed::new, hex, "000000 ff80fe");
        type(BsonsSchema.BINDING, Bsons::new, hex, "0500000000 0c0000001061000100000000")
                .refusedBy(HYPARQUET, "bson not supported");
        type(
                        UuidsSchema.BINDING,
                        Uuids::new,
                        new UUID(0, 0),
                        new UUID(-1, -1),
                        UUID.fromString("f81d4fae-7dec-11d0-a765-00a0c91e6bf6"))
                .seenBy(
                        ALL,
                        seen(Uuids::value, uuid -> hex.apply(uuid.toString().replace("-", ""))))
                .seenBy(HYPARQUET, seen(Uuids::value, UUID::toString))
                .refusedBy(SPARK, "Illegal Parquet type");
    }

    private void times() {
        type(DatesSchema.BINDING, Dates::new, LocalDate::parse, "1582-10-15 1969-12-31 9999-12-31");
        type(AncientDatesSchema.BINDING, AncientDates::new, LocalDate::parse, "0001-01-01 1582-10-10")
                .refusedBy(Set.of(SPARK_3), "READ_ANCIENT_DATETIME");
        type(TimesSchema.BINDING, Times::new, LocalTime::parse, "00:00 12:34:56.000000001 23:59:59.999999999")
                .refusedBy(Set.of(SPARK_3), "Illegal Parquet type")
                .refusedBy(Set.of(SPARK_4), "UNSUPPORTED_TIME_TYPE");
        type(TimesInMicrosSchema.BINDING, TimesInMicros::new, LocalTime::parse, "00:00 23:59:59.999999")
                .refusedBy(Set.of(SPARK_3), "Illegal Parquet type")
                .refusedBy(Set.of(SPARK_4), "UNSUPPORTED_TIME_TYPE");
        type(TimesInMillisSchema.BINDING, TimesInMillis::new, LocalTime::parse, "00:00 23:59:59.999")
                .refusedBy(SPARK, "Illegal Parquet type");

        String nanos = "1677-09-21T00:12:43.145224193 1969-12-31T23:59:59.999999999 2262-04-11T23:47:16.854775807";
        String micros = "1900-01-01T00:00:00 1969-12-31T23:59:59.999999 9999-12-31T23:59:59.999999";
        String millis = "1900-01-01T00:00:00 1969-12-31T23:59:59.999 9999-12-31T23:59:59.999";
        Function<String, Instant> utc = text -> Instant.parse(text + "Z");
        type(InstantsSchema.BINDING, Instants::new, utc, nanos).refusedBy(SPARK, "Illegal Parquet type");
        type(InstantsForSparkSchema.BINDING, InstantsForSpark::new, utc, nanos.replace("1677", "1900"))
                .seenBy(ALL, seen(InstantsForSpark::value, instant -> instant.truncatedTo(ChronoUnit.MICROS)));
        type(UuidsForSparkSchema.BINDING, UuidsForSpark::new, UUID::fromString, "f0000000-0000-4000-8000-000000000001")
                .seenBy(ALL, seen(UuidsForSpark::value, UUID::toString));
        type(InstantsInMicrosSchema.BINDING, InstantsInMicros::new, utc, micros);
        type(InstantsInMillisSchema.BINDING, InstantsInMillis::new, utc, millis);
        type(AncientInstantsSchema.BINDING, AncientInstants::new, utc, "0001-01-01T00:00:00 1899-12-31T23:59:59")
                .refusedBy(Set.of(SPARK_3), "READ_ANCIENT_DATETIME");
        type(LocalsSchema.BINDING, Locals::new, LocalDateTime::parse, nanos).refusedBy(SPARK, "Illegal Parquet type");
        type(LocalsInMicrosSchema.BINDING, LocalsInMicros::new, LocalDateTime::parse, micros);
        type(LocalsInMillisSchema.BINDING, LocalsInMillis::new, LocalDateTime::parse, millis);

        type(DurationsSchema.BINDING, Durations::new, Duration::parse, "PT0S PT90S -PT0.000000001S P106751D")
                .seenBy(ALL, seen(Durations::value, Duration::toNanos));
        type(DurationsInMicrosSchema.BINDING, DurationsInMicros::new, Duration::parse, "PT0S PT90S -PT0.000001S")
                .seenBy(ALL, seen(DurationsInMicros::value, span -> span.toNanos() / 1000));
        type(DurationsInMillisSchema.BINDING, DurationsInMillis::new, Duration::parse, "PT0S PT90S -PT0.001S")
                .seenBy(ALL, seen(DurationsInMillis::value, Duration::toMillis));
        type(IntervalsSchema.BINDING, Intervals::new, new PqInterval(0, 0, 0), new PqInterval(14, 2, 3000))
                .refusedBy(SPARK, "not yet supported")
                .refusedBy(POLARS, "month_day_millisecond_interval")
                .refusedBy(HYPARQUET, "interval not supported")
                .seenBy(ARROW_RS, seen(Intervals::value, span -> List.of(span.days(), span.milliseconds())));
    }

    private void groups() {
        Stop quay = new Stop("Quay", asList(5, null, 35));
        Stop blank = new Stop(null, null);
        type(OptionalsSchema.BINDING, (String text) -> new Optionals(Optional.ofNullable(text)), "", "a");
        type(StructsSchema.BINDING, Structs::new, quay, blank, new Stop("", List.of()));
        type(
                ListsSchema.BINDING,
                Lists::new,
                List.of(),
                asList(null, List.of(), asList("a", null, "")),
                List.of(List.of("b")));
        type(StructListsSchema.BINDING, StructLists::new, List.of(), asList(quay, null, blank));
        type(SetsSchema.BINDING, Sets::new, Set.of(), Set.of(1L, Long.MIN_VALUE));
        type(DoubleArraysSchema.BINDING, DoubleArrays::new, new double[0], new double[] {-0.0, Double.NaN, 1.5});
        type(
                        MapsSchema.BINDING,
                        Maps::new,
                        Map.of(),
                        new TreeMap<>(Map.of("", blank, "a", quay)),
                        Collections.singletonMap("b", null))
                .seenBy(POLARS, seen(Maps::value, TypeCases::entries));
        type(IntMapsSchema.BINDING, IntMaps::new, Map.of(), Map.of(-1, List.of(), 7, asList(1L, null)))
                .seenBy(POLARS, seen(IntMaps::value, TypeCases::entries));
        PqFile inline = PqFile.inline(new byte[] {0, -1}).withContentType("image/png");
        PqFile range = PqFile.external("s3://bucket/pack", 10, 20).withChecksum("ETAG:abc");
        type(ReferencesSchema.BINDING, References::new, inline, range)
                .seenBy(ALL, seen(References::value, TypeCases::parts))
                .refusedBy(Set.of(ARROW_RS_51, ARROW_RS_56, POLARS_0_24), "bad data")
                .refusedBy(Set.of(POLARS_0_26), "LogicalType union has no variant set")
                .refusedBy(SPARK, "CANNOT_READ_FILE_FOOTER");
        type(PlainReferencesSchema.BINDING, PlainReferences::new, inline, range)
                .config(WriterConfig.builder().annotateFileGroups(false))
                .seenBy(ALL, seen(PlainReferences::value, TypeCases::parts));
    }

    /** Adds a file of these values and a null, which repeat so that a dictionary pays. */
    @SafeVarargs
    private <V, T extends Record> Case<T> type(RecordBinding<T> binding, Function<V, T> row, V... values) {
        List<T> rows = new ArrayList<>();
        for (int round = 0; round < 40; round++) {
            for (V value : values) {
                rows.add(row.apply(value));
            }
            rows.add(row.apply(null));
        }
        Case<T> added = new Case<>(rows.get(0).getClass().getSimpleName(), binding, rows);
        cases.add(added);
        return added;
    }

    @SuppressWarnings("unchecked")
    private <V, T extends Record> Case<T> type(
            RecordBinding<T> binding, Function<V, T> row, Function<String, V> parse, String words) {
        return type(
                binding, row, (V[]) Stream.of(words.split(" ", -1)).map(parse).toArray());
    }

    private static <T, V> Function<T, Record> seen(Function<T, V> value, Function<V, Object> change) {
        return row -> new Seen(Optional.ofNullable(value.apply(row)).map(change));
    }

    private static double asDouble(BigDecimal decimal) {
        return decimal.unscaledValue().doubleValue() / Math.pow(10, decimal.scale());
    }

    private static List<Entry> entries(Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Reference parts(PqFile file) {
        return new Reference(
                file.uri(),
                file.hasOffset() ? file.offset() : null,
                file.hasSize() ? file.size() : null,
                file.contentType(),
                file.checksum(),
                file.inline());
    }
}
