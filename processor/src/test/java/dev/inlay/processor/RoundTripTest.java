package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.annotations.Bson;
import dev.inlay.annotations.Column;
import dev.inlay.annotations.ColumnEncoding;
import dev.inlay.annotations.Convert;
import dev.inlay.annotations.Converter;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.EnumColumn;
import dev.inlay.annotations.FixedLength;
import dev.inlay.annotations.HalfFloat;
import dev.inlay.annotations.IfMissing;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.Ignore;
import dev.inlay.annotations.Json;
import dev.inlay.annotations.OffsetDateTimeAsInstant;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Time;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.annotations.Unsigned;
import dev.inlay.annotations.ZonedDateTimeAsInstant;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.metadata.LogicalType;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.record.RecordBinding;
import dev.inlay.record.RecordWriter;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqInterval;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Plain;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each type and annotation, through generated code and back. */
@NullUnmarked
@SuppressWarnings("ArrayRecordComponent")
class RoundTripTest {
    private static final Instant NOW = Instant.parse("2031-03-04T05:06:07.123456789Z");

    @TempDir
    Path folder;

    enum Colour {
        RED,
        GREEN,
        OTHER
    }

    record Box<T>(T value) {}

    record Money(long cents) {}

    static final class MoneyConverter implements Converter<Money, BigDecimal> {
        @Override
        @Decimal(precision = 12, scale = 2)
        public BigDecimal toColumn(Money money) {
            return BigDecimal.valueOf(money.cents(), 2);
        }

        @Override
        public Money fromColumn(BigDecimal stored) {
            return new Money(stored.unscaledValue().longValueExact());
        }
    }

    @ParquetRecord
    record Primitives(
            boolean z,
            byte b,
            short s,
            char c,
            int i,
            long l,
            float f,
            double d,
            @NonNull Short sure) {}

    @ParquetRecord
    record Boxes(Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d) {}

    @Test
    void primitivesAndBoxes() throws IOException {
        assertRoundTrip(
                PrimitivesSchema.BINDING,
                new Primitives(
                        true, Byte.MIN_VALUE, Short.MAX_VALUE, 'é', -1, Long.MIN_VALUE, -0f, Double.NaN, (short) 3));
        assertRoundTrip(
                BoxesSchema.BINDING,
                new Boxes(false, (byte) 1, (short) 2, '名', 3, 4L, 5f, 6d),
                new Boxes(null, null, null, null, null, null, null, null));
    }

    @ParquetRecord
    record Values(
            @Column(encoding = ColumnEncoding.DELTA_BYTE_ARRAY, bloomFilter = true)
            String text,

            @Json String json,
            @EnumColumn Colour colour,
            UUID key,
            @Decimal(precision = 30, scale = 4) BigDecimal decimal,
            @Decimal(precision = 9) BigInteger whole,
            PqFile file,
            PqInterval interval) {}

    @ParquetRecord
    record Times(LocalDate day, LocalTime time, Instant instant, LocalDateTime local, Duration span) {}

    @Test
    void valuesAndTimes() throws IOException {
        assertRoundTrip(
                ValuesSchema.BINDING,
                new Values(
                        "a",
                        "{}",
                        Colour.GREEN,
                        new UUID(-1, 2),
                        new BigDecimal("-12.3400"),
                        BigInteger.TEN,
                        PqFile.external("s3://bucket/a"),
                        new PqInterval(1, 2, 3)),
                new Values(null, null, null, null, null, null, null, null));
        assertRoundTrip(
                TimesSchema.BINDING,
                new Times(
                        LocalDate.of(1582, 10, 10),
                        LocalTime.MAX,
                        NOW,
                        LocalDateTime.of(1969, 12, 31, 23, 59, 59, 1),
                        Duration.ofNanos(-1)),
                new Times(null, null, null, null, null));
    }

    @ParquetRecord
    record Naturals(
            @Unsigned byte b,
            @Unsigned(bits = 8) short u8,
            @Unsigned(bits = 16) long u16,
            @Unsigned int i,
            @Unsigned(bits = 32) long u32,
            @Unsigned long l,
            @Unsigned BigInteger u64) {}

    @Test
    void unsignedColumnsKeepTheValue() throws IOException {
        BigInteger most = BigInteger.TWO.pow(64).subtract(BigInteger.ONE);
        assertRoundTrip(
                NaturalsSchema.BINDING,
                new Naturals(Byte.MAX_VALUE, (short) 255, 65535, Integer.MAX_VALUE, 4294967295L, Long.MAX_VALUE, most));
        assertRejected(NaturalsSchema.BINDING, new Naturals((byte) 0, (short) 0, 0, -1, 0, 0, null), "i");
        assertRejected(NaturalsSchema.BINDING, new Naturals((byte) 0, (short) 0, 0, 0, 0, -1, null), "l");
        assertRejected(NaturalsSchema.BINDING, new Naturals((byte) 0, (short) 0, 65536, 0, 0, 0, null), "u16");
    }

    @ParquetRecord
    record Containers(
            List<List<String>> grid,
            Set<Colour> set,
            Collection<Box<Integer>> boxes,
            Map<Box<String>, Map<Character, Optional<Long>>> map,
            Box<Box<List<Duration>>> nested) {}

    @ParquetRecord
    record Optionals(
            Optional<Box<String>> box, OptionalInt i, OptionalLong l, OptionalDouble d, Optional<List<Byte>> list) {}

    @Test
    void containersAndOptionals() throws IOException {
        assertRoundTrip(
                ContainersSchema.BINDING,
                new Containers(
                        Arrays.asList(null, List.of(), Arrays.asList("a", null)),
                        Set.of(Colour.RED),
                        Arrays.asList(new Box<>(1), new Box<>(null), null),
                        Map.of(new Box<>("k"), Map.of('a', Optional.of(1L), 'b', Optional.empty())),
                        new Box<>(new Box<>(List.of(Duration.ZERO)))),
                new Containers(
                        List.of(),
                        Set.of(),
                        List.of(),
                        Collections.singletonMap(new Box<>(null), null),
                        new Box<>(null)),
                new Containers(null, null, null, null, null));
        assertRoundTrip(
                OptionalsSchema.BINDING,
                new Optionals(
                        Optional.of(new Box<>("a")),
                        OptionalInt.of(1),
                        OptionalLong.of(2),
                        OptionalDouble.of(3),
                        Optional.of(List.of((byte) 4))),
                new Optionals(
                        Optional.empty(),
                        OptionalInt.empty(),
                        OptionalLong.empty(),
                        OptionalDouble.empty(),
                        Optional.empty()));
    }

    @ParquetRecord
    record Arrayed(
            @FixedLength(2) byte[] fixed,
            @Bson byte[][] documents,
            boolean[] z,
            short[] s,
            char[] c,
            int[][] i,
            long[] l,
            @Unsigned(bits = 32) long[] u32,
            float[] f,
            @HalfFloat float[] halves,
            double[] d,
            List<String>[] lists) {
        Object[] all() {
            return new Object[] {fixed, documents, z, s, c, i, l, u32, f, halves, d, lists};
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void arrays() throws IOException {
        Arrayed arrays = new Arrayed(
                new byte[] {1, 2},
                new byte[][] {{3}, null},
                new boolean[] {true},
                new short[] {-4},
                new char[] {'c'},
                new int[][] {{5}, {}, null},
                new long[] {6},
                new long[] {4294967295L},
                new float[] {7.1f},
                new float[] {1.5f},
                new double[] {},
                (List<String>[]) new List<?>[] {List.of("a")});
        assertArrayEquals(
                arrays.all(),
                roundTrip(ArrayedSchema.BINDING, List.of(arrays)).get(0).all());
    }

    @ParquetRecord(timeUnit = TimePrecision.MICROS, truncateTime = true)
    record Lossy(
            Box<Instant> micros,

            @Time(unit = TimePrecision.MILLIS, truncate = true)
            Duration millis,

            @Time(unit = TimePrecision.MILLIS) LocalTime exact,

            @Decimal(precision = 5, scale = 1, rounding = RoundingMode.HALF_UP)
            List<BigDecimal> rounded,

            @HalfFloat(round = true) float half) {}

    @Test
    void digitsAreDroppedOnlyWhereAnAnnotationSaysSo() throws IOException {
        Lossy fine = new Lossy(
                new Box<>(NOW), Duration.ofNanos(1_999_999), LocalTime.NOON, List.of(new BigDecimal("0.25")), 0.1f);
        Lossy coarse = new Lossy(
                new Box<>(NOW.minusNanos(789)),
                Duration.ofMillis(1),
                LocalTime.NOON,
                List.of(new BigDecimal("0.3")),
                0.099975586f);
        assertEquals(List.of(coarse), roundTrip(LossySchema.BINDING, List.of(fine)));
        assertRejected(LossySchema.BINDING, new Lossy(null, null, LocalTime.MAX, null, 0), "exact");
    }

    @ParquetRecord(converters = {MoneyConverter.class, ZonedDateTimeAsInstant.class})
    record Invoice(
            Money total,
            Map<String, List<Money>> lines,
            Optional<Money> discount,
            Box<ZonedDateTime> due,
            @Convert(OffsetDateTimeAsInstant.class) List<OffsetDateTime> reminders) {}

    @Test
    void converters() throws IOException {
        Invoice invoice = new Invoice(
                new Money(150),
                Map.of("a", Arrays.asList(new Money(-1), null)),
                Optional.of(new Money(2)),
                new Box<>(ZonedDateTime.parse("2031-01-01T00:00Z")),
                List.of(OffsetDateTime.parse("2031-02-01T00:00Z")));
        assertRoundTrip(InvoiceSchema.BINDING, invoice, new Invoice(null, null, Optional.empty(), null, null));
        assertEquals(
                List.of(invoice),
                InvoiceReader.from(file())
                        .where(InvoiceSchema.total().gt(new Money(149)))
                        .readAll());
    }

    @ParquetRecord
    record Before(String shade, String old) {}

    @ParquetRecord
    record After(
            @IfUnknown("OTHER") Colour shade,
            @Column(name = "new", aliases = "old") String renamed,
            @IfMissing("3") int retries,
            @IfMissing("") String blank,
            @IfMissing @NonNull List<String> tags,
            @IfMissing Optional<String> note,
            @Ignore boolean dirty,
            @Ignore Thread owner,
            @Ignore OptionalInt cache) {}

    @Test
    void missingUnknownAndIgnoredValues() throws IOException {
        BeforeWriter.writeAll(file(), Stream.of(new Before("MAUVE", "kept")));
        assertEquals(
                List.of(new After(
                        Colour.OTHER, "kept", 3, "", List.of(), Optional.empty(), false, null, OptionalInt.empty())),
                AfterReader.readAll(file()));
    }

    record Place(String path, Box<Character> isNull) {}

    @ParquetRecord
    record Row(
            @Column(name = "a.b") long id,
            byte small,
            float size,
            Colour colour,
            Duration span,
            Place place,
            List<String> tags) {}

    @Test
    void typedColumnsFilter() throws IOException {
        RowWriter.writeTo(file(), writer -> {
            writer.write(
                    new Row(1, (byte) -1, 0.1f, Colour.RED, Duration.ofDays(1), new Place("a", new Box<>('x')), null));
            writer.write(new Row(2, (byte) 0, 2f, Colour.GREEN, Duration.ofDays(2), new Place("b", null), List.of()));
            writer.write(new Row(3, (byte) 1, 3f, null, null, null, List.of("t")));
        });
        assertIds(RowSchema.id().eq(2), 2);
        assertIds(RowSchema.id().in(1L, 3L), 1, 3);
        assertIds(RowSchema.id().between(2, 9).and(RowSchema.small().notEq(1)), 2);
        assertIds(RowSchema.small().lt(1000).and(RowSchema.small().ltEq(0)), 1, 2);
        assertIds(RowSchema.size().eq(0.1f).or(RowSchema.size().gtEq(3)), 1, 3);
        assertIds(RowSchema.colour().notEq(Colour.RED), 2);
        assertIds(RowSchema.colour().isIn(Set.of(Colour.RED)), 1);
        assertIds(RowSchema.span().gt(Duration.ofHours(25)), 2);
        assertIds(RowSchema.place().path().between("b", "c"), 2);
        assertIds(RowSchema.place().isNull_().value().eq('x'), 1);
        assertIds(RowSchema.place().isNull(), 3);
        assertIds(RowSchema.tags().isNotNull(), 2, 3);
        assertEquals(List.of("place", "path"), RowSchema.place().path().path());
        assertThrows(IllegalArgumentException.class, () -> RowSchema.colour().eq(null));
    }

    private void assertIds(FilterPredicate filter, long... ids) throws IOException {
        assertArrayEquals(
                ids,
                RowReader.from(file()).where(filter).readAll().stream()
                        .mapToLong(Row::id)
                        .toArray(),
                filter.toString());
    }

    /** Has parquet-java decode the file and write its own, which the generated reader must then read just the same. */
    private void assertParquetJavaAgrees() throws IOException {
        FileSchema schema;
        Map<String, String> units;
        try (var reader = ParquetJava.open(file())) {
            units = reader.getFileMetaData().getKeyValueMetaData();
        }
        List<Map<String, Object>> ours = Inlay.read(file());
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file()))) {
            schema = reader.getFileSchema();
        }
        List<Map<String, Object>> theirs = ParquetJava.read(file());
        for (SchemaNode field : schema.getFields()) {
            if (field.logicalType() != LogicalType.file()) {
                assertEquals(Plain.column(theirs, field.name()), Plain.column(ours, field.name()), field.name());
            }
        }
        String plain = schema.toString().replaceAll(" \\((FILE|DURATION\\(\\w+\\))\\)", "");
        ParquetJava.write(file(), plain, theirs, out -> out.withExtraMetaData(units));
    }

    private Path file() {
        return folder.resolve("test.parquet");
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private <T> void assertRoundTrip(RecordBinding<T> binding, T... records) throws IOException {
        assertEquals(List.of(records), roundTrip(binding, List.of(records)));
    }

    private <T> void assertRejected(RecordBinding<T> binding, T record, String field) throws IOException {
        Files.deleteIfExists(file());
        RuntimeException rejection = assertThrows(RuntimeException.class, () -> roundTrip(binding, List.of(record)));
        assertTrue(rejection.getMessage().matches("(?s).*\\b" + field + "\\b.*"), rejection.getMessage());
        assertFalse(Files.exists(file()));
    }

    private <T> List<T> roundTrip(RecordBinding<T> binding, List<T> records) throws IOException {
        try (RecordWriter<T> writer = binding.writer(OutputFile.of(file()), WriterConfig.defaults())) {
            for (T record : records) {
                writer.write(record);
            }
            writer.commit();
        }
        List<T> back = binding.from(file()).readAll();
        assertParquetJavaAgrees();
        List<T> fromTheirs = binding.from(file()).readAll();
        assertArrayEquals(comparable(back), comparable(fromTheirs));
        return back;
    }

    private static Object[] comparable(List<?> records) {
        return records.stream()
                .map(record -> record instanceof Arrayed arrays ? arrays.all() : record)
                .toArray();
    }
}
