package dev.inlay.filter;

import dev.inlay.InputFile;
import dev.inlay.filter.FilterPredicate.Operator;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.reader.ReaderBuilder;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Hex;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Plain;
import dev.inlay.testing.RandomRows;
import dev.inlay.testing.RandomSchemas;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A filtered read equals a full read that is filtered afterwards, whoever wrote the file. */
class FilterPropertyTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("inlay.cases", 45));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void filteringFirstChangesNothing(int seed) throws IOException {
        Random random = new Random(seed);
        List<SchemaNode> types = new ArrayList<>(RandomSchemas.EVERY_TYPE.getFields());
        types.removeIf(type -> type.name().equals("span"));
        Collections.rotate(types, 3 * (seed / 3));
        FileSchema schema = FileSchema.of(
                "m",
                List.of(
                        types.get(0),
                        types.get(1),
                        SchemaNode.group("box", RepetitionType.OPTIONAL, null, List.of(types.get(2))),
                        SchemaNode.list("items", RepetitionType.OPTIONAL, types.get(3))));
        List<Map<String, Object>> made = new ArrayList<>(RandomRows.next(random, schema, seed % 3 == 2 ? 5000 : 1200));
        List<String> paths = List.of(
                types.get(0).name(), types.get(1).name(), "box." + types.get(2).name());
        // Order lets the statistics rule something out.
        made.sort(Comparator.comparing(
                row -> row.get(paths.get(0)), Comparator.nullsLast(FilterPropertyTest::totalOrder)));
        InputFile file = InputFile.of(write(seed % 3, random, schema, made));
        List<Map<String, Object>> rows = Inlay.read(file);

        for (int i = 0; i < 25; i++) {
            FilterPredicate predicate = predicate(random, paths, rows, 2);
            int skip = i % 4 == 0 ? random.nextInt(50) : 0;
            int limit = i % 5 == 0 ? random.nextInt(200) : Integer.MAX_VALUE;
            List<Map<String, Object>> expected = rows.stream()
                    .filter(row -> Boolean.TRUE.equals(test(predicate, row)))
                    .skip(skip)
                    .limit(limit)
                    .toList();
            Consumer<ReaderBuilder<?>> options =
                    builder -> builder.filter(predicate).skip(skip).limit(limit).batchSize(1 + random.nextInt(900));
            Plain.assertSameRows(
                    expected,
                    i % 2 == 0 ? Inlay.read(List.of(file), options) : Inlay.readColumns(file, options),
                    predicate.toString());
        }
    }

    private Path write(int writer, Random random, FileSchema schema, List<Map<String, Object>> rows)
            throws IOException {
        Path path = folder.resolve("f.parquet");
        if (writer == 0) {
            return Inlay.write(
                    path,
                    schema.toString(),
                    rows,
                    Inlay.randomConfig(random, schema).build());
        }
        ParquetJava.write(
                path,
                schema.toString(),
                rows,
                options -> options.withPageRowCountLimit(10 + random.nextInt(200))
                        .withRowGroupRowCountLimit(500)
                        .withBloomFilterEnabled(true)
                        .withMaxBloomFilterBytes(1 << 12)
                        .withDictionaryPageSize(1 << 9));
        return writer == 1
                ? path
                : DuckDb.write(folder.resolve("duck.parquet"), "FROM " + DuckDb.literal(path), "ROW_GROUP_SIZE 2048");
    }

    private static FilterPredicate predicate(
            Random random, List<String> paths, List<Map<String, Object>> rows, int depth) {
        String path = paths.get(random.nextBoolean() ? 0 : random.nextInt(paths.size()));
        List<Object> values = random.ints(30, 0, rows.size())
                .mapToObj(row -> valueAt(rows.get(row), path))
                .filter(Objects::nonNull)
                .map(value -> value instanceof Hex hex ? hex.bytes() : value)
                .limit(1 + random.nextInt(4))
                .toList();
        int choice = random.nextInt(depth == 0 ? 8 : 14);
        if (choice >= 8) {
            FilterPredicate first = predicate(random, paths, rows, depth - 1);
            return choice < 10
                    ? first.not()
                    : choice < 12
                            ? first.and(predicate(random, paths, rows, depth - 1))
                            : first.or(predicate(random, paths, rows, depth - 1));
        } else if (choice == 7 || values.isEmpty()) {
            return FilterPredicate.isNull(List.of(path, "box", "items").get(random.nextInt(3)));
        }
        return choice == 6
                ? FilterPredicate.in(path, values)
                : new FilterPredicate.Comparison(FieldPath.dotted(path), Operator.values()[choice], values.get(0));
    }

    private static Object valueAt(Object row, String path) {
        Object value = row;
        for (String name : path.split("\\.", -1)) {
            value = value == null ? null : ((Map<?, ?>) value).get(name);
        }
        return value;
    }

    /** SQL's logic of three values, where null is the third. */
    private static Boolean test(FilterPredicate predicate, Map<String, Object> row) {
        if (predicate instanceof FilterPredicate.Not not) {
            Boolean inner = test(not.operand(), row);
            return inner == null ? null : Boolean.valueOf(!inner);
        } else if (predicate instanceof FilterPredicate.IsNull isNull) {
            return valueAt(row, isNull.path().toString()) == null;
        } else if (predicate instanceof FilterPredicate.Comparison compared) {
            Object value = valueAt(row, compared.path().toString());
            return value == null ? null : Boolean.valueOf(holds(value, compared.operator(), compared.value()));
        } else if (predicate instanceof FilterPredicate.In in) {
            Object value = valueAt(row, in.path().toString());
            return value == null
                    ? null
                    : Boolean.valueOf(in.values().stream().anyMatch(operand -> holds(value, Operator.EQ, operand)));
        }
        boolean decisive = predicate instanceof FilterPredicate.Or;
        List<Boolean> parts = (predicate instanceof FilterPredicate.Or or
                        ? or.operands()
                        : ((FilterPredicate.And) predicate).operands())
                .stream().map(part -> test(part, row)).toList();
        return parts.contains(decisive)
                ? Boolean.valueOf(decisive)
                : parts.stream().anyMatch(Objects::isNull) ? null : Boolean.valueOf(!decisive);
    }

    private static boolean holds(Object value, Operator operator, Object operand) {
        boolean real = value instanceof Float || value instanceof Double;
        double left = real
                ? ((Number) value).doubleValue()
                : totalOrder(value, operand instanceof byte[] bytes ? Hex.of(bytes) : operand);
        double right = real ? ((Number) operand).doubleValue() : 0;
        return switch (operator) {
            case EQ -> left == right;
            case NOT_EQ -> left != right;
            case LT -> left < right;
            case LT_EQ -> left <= right;
            case GT -> left > right;
            case GT_EQ -> left >= right;
        };
    }

    @SuppressWarnings("unchecked") // Both are of one column.
    private static int totalOrder(Object a, Object b) {
        if (a instanceof String text) {
            return totalOrder(Hex.ofText(text), Hex.ofText((String) b));
        }
        return a instanceof Hex || a instanceof UUID
                ? a.toString().compareTo(b.toString())
                : ((Comparable<Object>) a).compareTo(b);
    }
}
