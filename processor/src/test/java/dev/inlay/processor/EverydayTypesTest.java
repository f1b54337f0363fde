package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InvalidValueException;
import dev.inlay.annotations.Converter;
import dev.inlay.annotations.EnumCode;
import dev.inlay.annotations.IfMissing;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Unwrapped;
import dev.inlay.contract.TextForms;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.testing.DuckDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.Currency;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JDK's everyday types, wrappers, codes, generic converters and shared settings. */
@NullUnmarked
class EverydayTypesTest {
    @TempDir
    Path folder;

    @Unwrapped
    record CustomerId(long value) {}

    @EnumCode("code")
    enum Grade {
        LOW(10),
        HIGH(20);

        final int code;

        Grade(int code) {
            this.code = code;
        }
    }

    record Ref<T>(T target) {}

    static final class RefAsTarget<T> implements Converter<Ref<T>, T> {
        @Override
        public T toColumn(Ref<T> value) {
            return value.target();
        }

        @Override
        public Ref<T> fromColumn(T stored) {
            return new Ref<>(stored);
        }
    }

    @ParquetRecord(converters = RefAsTarget.class)
    record Daily(
            CustomerId id,
            Grade grade,
            YearMonth month,
            Year year,
            Period period,
            ZoneId zone,
            Currency currency,
            URI uri,
            Locale locale,
            InetAddress address,
            OffsetDateTime sent,
            ZonedDateTime due,
            EnumSet<Grade> grades,
            EnumMap<Grade, Year> since,
            SortedMap<YearMonth, CustomerId> best,
            Ref<Ref<Year>> ref) {}

    static final class Salted {
        private final String text;

        private Salted(String text) {
            this.text = text;
        }

        static Salted of(String text) {
            return new Salted(text.isEmpty() ? text : text + "!");
        }

        String text() {
            return text;
        }
    }

    @ParquetRecord(unwrapped = Salted.class)
    record Fragile(
            SortedSet<String> names,
            Salted salted,
            @IfMissing("NOK") Currency fee) {}

    @Test
    void valuesComeBackFromFilesAndFoldersAndDuckDbReadsThem() throws IOException {
        YearMonth month = YearMonth.of(2031, 3);
        Daily daily = new Daily(
                new CustomerId(7),
                Grade.HIGH,
                month,
                Year.of(-5),
                Period.of(0, 14, -2),
                ZoneId.of("Europe/Oslo"),
                Currency.getInstance("NOK"),
                URI.create("urn:a:b%20c"),
                Locale.CANADA_FRENCH,
                TextForms.inetAddress("2001:db8:0:0:0:0:0:1"),
                OffsetDateTime.parse("2031-03-04T10:00+05:45"),
                ZonedDateTime.parse("2031-10-26T02:30+01:00[Europe/Oslo]"),
                EnumSet.noneOf(Grade.class),
                new EnumMap<>(Map.of(Grade.LOW, Year.of(1))),
                new TreeMap<>(Map.of(month, new CustomerId(1))),
                new Ref<>(new Ref<>(Year.of(3))));
        Daily nulls = new Daily(
                null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null);
        Path file = folder.resolve("daily.parquet");
        DailyWriter.writeAll(file, List.of(daily, nulls));
        assertEquals(List.of(daily, nulls), DailyReader.readAll(file));
        assertEquals(
                List.of("7|20|2031-03|fr-CA|2001:db8::1|2031-03-04T10:00:00+05:45|3"),
                DuckDb.texts("SELECT id, grade, month, locale, address, sent, ref FROM %s WHERE id = 7", file));
        for (var filter : List.of(
                DailySchema.month().gt(month.minusMonths(5)),
                DailySchema.grade().eq(Grade.HIGH),
                DailySchema.id().lt(new CustomerId(8)),
                DailySchema.due().eq(daily.due()))) {
            assertEquals(List.of(daily), DailyReader.from(file).where(filter).readAll());
        }
        Path parts = folder.resolve("parts");
        DailyWriter.dataset(parts)
                .partitionBy(DailySchema.id(), DailySchema.grade(), DailySchema.month(), DailySchema.due())
                .writeAll(List.of(daily));
        assertEquals(List.of(daily), DailyReader.readAll(parts));
    }

    @Test
    void whatWouldNotComeBackIsRefused() throws IOException {
        Path file = folder.resolve("fragile.parquet");
        for (Fragile fragile : List.of(
                new Fragile(new TreeSet<>(Comparator.reverseOrder()), null, null),
                new Fragile(null, Salted.of("a"), null))) {
            assertThrows(InvalidValueException.class, () -> FragileWriter.writeAll(file, List.of(fragile)));
        }
        assertThrows(IllegalArgumentException.class, () -> TextForms.inetAddress("localhost"));
        DuckDb.write(file, "SELECT ['b', 'a'] AS names, '' AS salted");
        Fragile read = FragileReader.readAll(file).get(0);
        assertEquals("[a, b]||NOK", read.names() + "|" + read.salted().text() + "|" + read.fee());
    }

    @Test
    void faultsNameTheirFix() throws IOException {
        Outcome outcome = new Workspace(folder).add("A.java", """
                import dev.inlay.annotations.*;
                @ParquetRecord record A(@Unwrapped Two two, @EnumCode("id") E e, @IfMissing("13") java.time.YearMonth m) {}
                record Two(int a, int b) {}
                enum E { X }""").javac();
        assertEquals(3, outcome.errors().size(), outcome.errors()::toString);
        assertEquals(
                "2: A.two: " + Problem.NOT_A_WRAPPER.describe("Two", "it has 2 fields; give it exactly one"),
                outcome.errors().get(0));
        assertEquals(
                "2: A.e: " + Problem.NO_ENUM_CODE.describe("E", "id"),
                outcome.errors().get(1));
    }

    @Test
    void aModuleGivesDefaultsUnderJavacAndKspSaysThatItCannot() throws IOException {
        Workspace module = new Workspace(folder)
                .dependOnCodecs()
                .add("../module-info.java", """
                @dev.inlay.annotations.ParquetDefaults(naming = dev.inlay.annotations.Naming.SNAKE_CASE)
                module m { requires dev.inlay.annotations; requires dev.inlay.runtime; }""")
                .add("p/K.kt", "package p\n@dev.inlay.annotations.ParquetRecord class K(val orderId: Int)");
        assertTrue(module.ksp().errors().toString().contains(Problem.MODULE_HIDDEN_FROM_KSP.describe()));
        // KSP itself fails on a descriptor among the sources that it is given.
        Files.move(module.sources.resolveSibling("module-info.java"), module.sources.resolve("module-info.java"));
        module.add("p/A.java", "package p; @dev.inlay.annotations.ParquetRecord record A(int orderId) {}");
        assertTrue(module.javac().succeeded().schemas().get("p.A").contains("order_id"));
    }

    @Test
    void kotlinHasTheSame() throws IOException {
        Outcome outcome = new Workspace(folder)
                .add("p/package-info.java", """
                @dev.inlay.annotations.ParquetDefaults(naming = dev.inlay.annotations.Naming.SNAKE_CASE)
                package p;""")
                .add("p/K.kt", """
                package p
                import dev.inlay.annotations.*
                @Unwrapped class Sku private constructor(val text: String) { companion object { fun of(text: String) = Sku(text) } }
                @EnumCode("code") enum class Size(val code: Int) { S(1), L(2) }
                class Id<T>(val n: Long)
                class Ids<T> : Converter<Id<T>, Long> {
                    override fun toColumn(value: Id<T>) = value.n
                    override fun fromColumn(stored: Long) = Id<T>(stored)
                }
                @ParquetDefaults(timeUnit = TimePrecision.MICROS, converters = [Ids::class]) annotation class Ours
                @Decimal(precision = 9, scale = 2) annotation class Money
                @Ours @ParquetRecord data class K(val itemSku: Sku, val size: Size?, val id: Id<String>, val at: java.time.Instant,
                    @Money val total: java.math.BigDecimal, val years: java.util.SortedSet<java.time.Year>)
                """)
                .buildMixed();
        String schema = outcome.schemas().get("p.K");
        for (String part :
                List.of("item_sku (STRING)", "optional int32 size", "required int64 id", "MICROS", "DECIMAL(9")) {
            assertTrue(schema.contains(part), schema);
        }
    }
}
