package dev.inlay.interop;

import static dev.inlay.interop.Engine.ALL;
import static dev.inlay.interop.Engine.SPARK;
import static dev.inlay.writer.DatasetWriter.ExistingData.APPEND;
import static dev.inlay.writer.DatasetWriter.ExistingData.REPLACE_ALL;

import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.TimePrecision;
import dev.inlay.writer.DatasetWriter;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Folders. Spark and Polars take the partition values from their names. */
final class DatasetCases {
    private DatasetCases() {}

    @ParquetRecord
    record Sale(int id, String country, LocalDate day, Integer shop) {}

    @ParquetRecord(timeUnit = TimePrecision.MICROS)
    record Visit(int id, Instant at, LocalDateTime local, boolean paid, double rate, long total) {}

    /** A folder's name has no type, so Spark guesses one. */
    record GuessedVisit(int id, String at, Instant local, String paid, double rate, long total) {}

    private static final List<Visit> VISITS = List.of(
            new Visit(
                    1,
                    Instant.parse("2031-03-04T05:06:00Z"),
                    LocalDateTime.parse("2031-03-04T05:06"),
                    true,
                    1.5,
                    Long.MAX_VALUE),
            new Visit(
                    2,
                    Instant.parse("1969-12-31T23:59:59Z"),
                    LocalDateTime.parse("1969-12-31T23:59:59"),
                    false,
                    -0.25,
                    -1));

    private static final LocalDate DAY = LocalDate.of(1969, 12, 31);

    static List<Case<?>> all() {
        List<Sale> plain = sales("Norway", "Peru", null, "Norway", "Peru", "Norway", null);
        return List.of(
                new Case<>("several-files", SaleSchema.BINDING, plain).dataset(folder -> folder.maxFileRows(2)),
                new Case<>("three-levels", SaleSchema.BINDING, plain)
                        .dataset("country", "day", "shop")
                        .where("country = 'Peru' and id > 1", sale -> "Peru".equals(sale.country()) && sale.id() > 1)
                        .where("country is null", sale -> sale.country() == null)
                        .where("day = date '1969-12-31'", sale -> DAY.equals(sale.day()))
                        .where("shop < 0", sale -> sale.shop() != null && sale.shop() < 0),
                new Case<>(
                                "awkward-values",
                                SaleSchema.BINDING,
                                sales(
                                        "New York",
                                        "a/b",
                                        "a=b",
                                        "100%",
                                        "%41",
                                        "a+b",
                                        "a:b",
                                        "x?*[1]{2}#",
                                        "\"it's\"",
                                        "back\\slash",
                                        "tab\tline\n",
                                        " padded ",
                                        "..",
                                        ".hidden",
                                        "_under",
                                        "null",
                                        "東京 🌊",
                                        "Ålesund",
                                        null))
                        .dataset("country")
                        .where("country = 'New York'", sale -> "New York".equals(sale.country()))
                        .where(
                                "country in ('a/b', '%41', '東京 🌊')",
                                sale -> List.of(1, 4, 16).contains(sale.id())),
                new Case<>("other-types", VisitSchema.BINDING, VISITS)
                        .dataset("at", "local", "paid", "rate", "total")
                        .seenBy(SPARK, DatasetCases::guessedBySpark),
                new Case<>("replaced", SaleSchema.BINDING, plain)
                        .dataset(folder -> folder.existingData(REPLACE_ALL), "country")
                        .over(sales("Chile", "Peru")),
                new Case<>("appended-to-empty", SaleSchema.BINDING, plain)
                        .dataset(folder -> folder.existingData(APPEND), "country")
                        .over(List.of()),
                new Case<>("emptied", SaleSchema.BINDING, List.of())
                        .dataset(folder -> folder.existingData(REPLACE_ALL), "country")
                        .over(plain),
                new Case<>("empty-value", SaleSchema.BINDING, sales("Peru", "", null))
                        .dataset(DatasetWriter.Builder::emptyAsNull, "country")
                        .seenBy(ALL, sale -> sale.id() == 1 ? new Sale(1, null, sale.day(), sale.shop()) : sale)
                        .where("country is null", sale -> sale.id() > 0),
                new Case<>("empty-dataset", SaleSchema.BINDING, List.of()).dataset(),
                new Case<>("empty-partitioned-dataset", SaleSchema.BINDING, List.of())
                        .dataset("country")
                        .where("country = 'Peru'", sale -> false));
    }

    private static GuessedVisit guessedBySpark(Visit visit) {
        return new GuessedVisit(
                visit.id(),
                visit.at().toString(),
                visit.local().toInstant(ZoneOffset.UTC),
                String.valueOf(visit.paid()),
                visit.rate(),
                visit.total());
    }

    private static List<Sale> sales(String... countries) {
        List<Integer> shops = Arrays.asList(-1, 7, null, 0);
        return IntStream.range(0, countries.length)
                .mapToObj(i -> new Sale(i, countries[i], i % 3 == 2 ? null : DAY.plusDays(i % 3), shops.get(i % 4)))
                .toList();
    }
}
