package dev.inlay.interop;

import static dev.inlay.interop.Engine.HYPARQUET;

import dev.inlay.annotations.Column;
import dev.inlay.annotations.Decimal;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.writer.WriterConfig;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The layout of a file, and the statistics, page indexes and bloom filters by which Spark skips parts of it. */
final class FileCases {
    private FileCases() {}

    record Place(String city, int floor) {}

    @ParquetRecord(timeUnit = TimePrecision.MICROS)
    record Event(
            @Column(bloomFilter = true) long id,
            @Column(bloomFilter = true) String user,
            Instant at,
            LocalDate day,
            Place place,
            List<Integer> codes) {}

    @ParquetRecord
    record Reading(int id, double x, Float y) {}

    @ParquetRecord
    record Item(
            String name, @Decimal(precision = 22, scale = 2) BigDecimal price) {}

    record ItemInDoubles(String name, double price) {}

    private static final Instant START = Instant.parse("1969-12-31T23:00:00Z");

    /** Longer than the bounds that are stored. */
    private static final String PREFIX = "é".repeat(200);

    static List<Case<?>> all() {
        List<Case<?>> cases = new ArrayList<>(List.of(events(), nans(), nansInOnePage(), zeros(), items()));
        cases.add(new Case<>("no-rows", EventSchema.BINDING, List.of()).where("id = 1", event -> false));
        cases.add(new Case<>("one-row", EventSchema.BINDING, List.of(event(1))));
        cases.add(new Case<>(
                        "all-null", EventSchema.BINDING, rows(100, i -> new Event(i, null, null, null, null, null)))
                .where("user is null", event -> true)
                .where("user = 'a'", event -> false));
        for (String codec : List.of("UNCOMPRESSED", "SNAPPY", "GZIP", "LZ4_RAW")) {
            cases.add(new Case<>(codec, EventSchema.BINDING, rows(300, FileCases::event))
                    .config(WriterConfig.builder().codec(CompressionCodec.valueOf(codec))));
        }
        cases.add(new Case<>("v2-pages", EventSchema.BINDING, rows(300, FileCases::event))
                .config(WriterConfig.builder().dataPageV2(true).pageTargetRows(100)));
        return cases;
    }

    /** Two row groups, of which the first has two pages of the default size. */
    private static Case<Event> events() {
        return new Case<>("events", EventSchema.BINDING, rows(24_000, FileCases::event))
                .config(WriterConfig.builder().rowGroupTargetRows(22_000))
                .where("id = 46000", event -> event.id() == 46_000)
                .where("id = 46001", event -> false)
                .where(
                        "id in (0, 3, 40960, 47998)",
                        event -> List.of(0L, 40_960L, 47_998L).contains(event.id()))
                .where("id between 40900 and 44100", event -> event.id() >= 40_900 && event.id() <= 44_100)
                .where("user = 'üser 77'", event -> "üser 77".equals(event.user()))
                .where("user is null", event -> event.user() == null)
                .where(
                        "at < timestamp '1970-01-01 00:00:00'",
                        event -> event.at().isBefore(Instant.EPOCH))
                .where("day = date '1969-12-31'", event -> event.day().toEpochDay() == -1)
                .where(
                        "place.floor > 228",
                        event -> event.place() != null && event.place().floor() > 228);
    }

    private static Event event(int i) {
        return new Event(
                2L * i,
                i % 97 == 0 ? null : "üser " + i % 1000,
                START.plusNanos(i * 1_000_001_000L),
                LocalDate.ofEpochDay(i / 100 - 120),
                i % 5 == 0 ? null : new Place(i % 2 == 0 ? "Oslo" : null, i / 100),
                i % 7 == 0 ? null : Collections.nCopies(i % 3, i));
    }

    /** Spark takes NaN to be equal to itself and above every number, as {@code Double.compare} does. */
    private static Case<Reading> withNanFilters(Case<Reading> readings) {
        return readings.where("x > 100", reading -> Double.compare(reading.x(), 100) > 0)
                .where("x = double('NaN')", reading -> Double.isNaN(reading.x()))
                .where("x < 1", reading -> reading.x() < 1)
                .where("y > float(100)", reading -> reading.y() != null && Float.compare(reading.y(), 100) > 0)
                .where(
                        "y = float('NaN')",
                        reading -> reading.y() != null && reading.y().isNaN());
    }

    private static Reading reading(int id, double value) {
        return new Reading(id, value, id % 13 == 1 ? null : (float) value);
    }

    private static Case<Reading> nans() {
        return withNanFilters(new Case<>(
                "nans", ReadingSchema.BINDING, rows(1000, i -> reading(i, i % 10 == 0 ? Double.NaN : i % 50 - 1))));
    }

    /** Row groups and pages with no NaN, with one, and with nothing else. */
    private static Case<Reading> nansInOnePage() {
        List<Reading> rows = rows(1600, i -> reading(i, i == 650 || (i >= 1100 && i < 1400) ? Double.NaN : i % 50));
        return withNanFilters(new Case<>("nans-in-some-pages", ReadingSchema.BINDING, rows)
                .config(WriterConfig.builder().pageTargetRows(100).rowGroupTargetRows(200)));
    }

    /** With no dictionary, by which Spark takes -0.0 to be below 0, also in its own files. */
    private static Case<Reading> zeros() {
        return new Case<>("zeros", ReadingSchema.BINDING, rows(200, i -> reading(i, i < 100 ? -0.0 : 0.0)))
                .config(WriterConfig.builder().encoding(Encoding.PLAIN).rowGroupTargetRows(100))
                .where("x >= 0", reading -> true)
                .where("x <= 0", reading -> true);
    }

    private static Case<Item> items() {
        List<Item> rows = rows(400, i -> new Item(PREFIX + (1000 + i), BigDecimal.valueOf(i - 200L, 2)));
        return new Case<>("bounds-of-bytes", ItemSchema.BINDING, rows)
                .config(WriterConfig.builder().pageTargetRows(50).rowGroupTargetRows(150))
                .seenBy(
                        HYPARQUET,
                        item -> new ItemInDoubles(item.name(), item.price().doubleValue()))
                .where("name = '" + PREFIX + "1399'", item -> item.name().endsWith("1399"))
                .where("name > 'z'", item -> true)
                .where("price < 0", item -> item.price().signum() < 0)
                .where("price > -0.05", item -> item.price().compareTo(new BigDecimal("-0.05")) > 0);
    }

    private static <T> List<T> rows(int count, IntFunction<T> row) {
        return IntStream.range(0, count).mapToObj(row).toList();
    }
}
