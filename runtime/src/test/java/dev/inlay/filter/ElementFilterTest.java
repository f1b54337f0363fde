package dev.inlay.filter;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.document.DocumentWriter;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws filters together with their SQL, and holds their rows against DuckDB's. */
class ElementFilterTest {
    private static final FileSchema SCHEMA = FileSchema.parse("""
            message m {
              required int64 id;
              optional group nums (LIST) { repeated group list { optional int32 element; } }
              optional group labels (MAP) {
                repeated group key_value { required binary key (STRING); optional int32 value; }
              }
              optional group lines (LIST) { repeated group list { optional group element {
                optional binary sku (STRING);
                optional group sizes (LIST) { repeated group list { optional int32 element; } }
              } } }
            }""");
    private static final List<String> TEXTS = List.of("", "a", "ab", "b", "\uD7FFx", "\uE000", "\uDBFF\uDFFFa", "é");

    private final Random random = new Random(19);

    @TempDir
    Path folder;

    private record Drawn(FilterPredicate filter, String sql) {}

    private Object maybe(Supplier<Object> value) {
        return random.nextInt(5) == 0 ? null : value.get();
    }

    private Object list(Supplier<Object> element) {
        List<Object> list = new ArrayList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            list.add(maybe(element));
        }
        return list;
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }

    private Path write(Path file, List<Map<String, Object>> rows) throws IOException {
        WriterConfig config = WriterConfig.builder()
                .pageTargetRows(20)
                .rowGroupTargetRows(150)
                .bloomFilter("nums")
                .build();
        DocumentWriter.to(file).schema(SCHEMA).config(config).write(rows);
        return file;
    }

    private Map<String, Object> row(long id) {
        Supplier<Object> number = () -> (int) id / 40 + random.nextInt(3);
        Map<String, Object> labels = new HashMap<>();
        labels.put(text(), maybe(number));
        labels.put(text(), maybe(number));
        Map<String, Object> row = new HashMap<>(Map.of("id", id));
        row.put("nums", maybe(() -> list(number)));
        row.put("labels", maybe(() -> labels));
        row.put(
                "lines",
                maybe(() -> list(() -> {
                    Map<String, Object> line = new HashMap<>();
                    line.put("sku", maybe(this::text));
                    line.put("sizes", maybe(() -> list(number)));
                    return line;
                })));
        return row;
    }

    private Drawn junction(int depth, Supplier<Drawn> term) {
        int form = depth == 0 ? 0 : random.nextInt(5);
        if (form < 2) {
            return term.get();
        }
        Drawn a = junction(depth - 1, term);
        Drawn b = junction(depth - 1, term);
        return switch (form) {
            case 2 -> new Drawn(a.filter.not(), "(NOT " + a.sql + ")");
            case 3 -> new Drawn(a.filter.and(b.filter), "(" + a.sql + " AND " + b.sql + ")");
            default -> new Drawn(a.filter.or(b.filter), "(" + a.sql + " OR " + b.sql + ")");
        };
    }

    private Drawn onNumber(String path, String sql) {
        int number = random.nextInt(14);
        return switch (random.nextInt(4)) {
            case 0 -> new Drawn(FilterPredicate.isNull(path), "(" + sql + " IS NULL)");
            case 1 -> new Drawn(FilterPredicate.gt(path, number), "(" + sql + " > " + number + ")");
            default -> new Drawn(FilterPredicate.eq(path, number), "(" + sql + " = " + number + ")");
        };
    }

    private Drawn onText(String path, String sql) {
        String text = text();
        String prefix = text.substring(0, text.offsetByCodePoints(0, Math.min(1, text.length())));
        return random.nextBoolean()
                ? new Drawn(FilterPredicate.eq(path, text), "(" + sql + " = '" + text + "')")
                : new Drawn(FilterPredicate.startsWith(path, prefix), "starts_with(" + sql + ", '" + prefix + "')");
    }

    private Drawn onElements(String path, String list, String name, Supplier<Drawn> term) {
        Drawn test = junction(2, term);
        String passing = "(len(list_filter(" + list + ", lambda " + name + ": " + test.sql + "))";
        return random.nextInt(3) == 0
                ? new Drawn(FilterPredicate.all(path, test.filter), passing + " = len(" + list + "))")
                : new Drawn(FilterPredicate.any(path, test.filter), passing + " > 0)");
    }

    private Drawn onRow() {
        Supplier<Drawn> number = () -> onNumber("element", "n");
        return switch (random.nextInt(3)) {
            case 0 -> onElements("nums", "nums", "n", number);
            case 1 ->
                onElements(
                        "labels",
                        "map_entries(labels)",
                        "e",
                        () -> random.nextBoolean() ? onText("key", "e.key") : onNumber("value", "e.value"));
            default ->
                onElements(
                        "lines",
                        "lines",
                        "l",
                        () -> random.nextBoolean()
                                ? onText("element.sku", "l.sku")
                                : onElements("element.sizes", "l.sizes", "n", number));
        };
    }

    private static List<Object> ids(Path file, FilterPredicate filter) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(file);
                RowReader rows = reader.buildRowReader().filter(filter).build()) {
            List<Object> ids = new ArrayList<>();
            while (rows.hasNext()) {
                rows.next();
                ids.add(rows.getLong("id"));
            }
            return ids;
        }
    }

    @Test
    void filtersGiveTheRowsThatDuckDbGives() throws IOException {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (long id = 0; id < 500; id++) {
            rows.add(row(id));
        }
        Path ours = write(folder.resolve("ours.parquet"), rows);
        Path theirs = DuckDb.write(folder.resolve("theirs.parquet"), "FROM " + DuckDb.literal(ours));
        int partial = 0;
        for (int round = 0; round < 300; round++) {
            Drawn drawn = junction(2, this::onRow);
            List<Object> expected =
                    DuckDb.column("SELECT id FROM " + DuckDb.literal(ours) + " WHERE " + drawn.sql + " ORDER BY id");
            assertEquals(expected, ids(round % 4 == 0 ? theirs : ours, drawn.filter), drawn.sql);
            partial += expected.isEmpty() ? 0 : 1;
        }
        assertTrue(partial > 150, partial + " filters matched");
    }

    @Test
    void asManyNullElementsAsRowsRuleNothingOut() throws IOException {
        Path file = write(folder.resolve("a.parquet"), List.of(Map.of("id", 1L, "nums", Arrays.asList(null, 7))));
        assertEquals(List.of(1L), ids(file, FilterPredicate.contains("nums", 7)));
        assertFails(
                IllegalArgumentException.class, () -> ids(file, FilterPredicate.contains("id", 7)), "no list or map");
        assertFails(
                IllegalArgumentException.class,
                () -> ids(file, FilterPredicate.any("nums", FilterPredicate.eq("id", 7))),
                "start with element");
    }
}
