package dev.inlay.filter;

import static dev.inlay.filter.FilterPredicate.eq;
import static dev.inlay.filter.FilterPredicate.gtEq;
import static dev.inlay.filter.FilterPredicate.in;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.document.DocumentWriter;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.testing.Sales;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongFilterTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeAFileForEachId() throws IOException {
        Sales.dataset(folder, ExistingData.APPEND).writeAll(Sales.of(0, "0", "1", "2", "3", "4", "5", "6", "7"));
    }

    @Test
    void aChainOfAnyLengthIsFlatInEachSpelling() throws Exception {
        FilterPredicate chained = eq("id", 6);
        FilterPredicate left = chained;
        FilterPredicate right = eq("id", 20_000);
        for (int id = 7; id <= 20_000; id++) {
            chained = chained.or(eq("id", id));
            left = FilterPredicate.or(left, eq("id", id));
            right = FilterPredicate.or(eq("id", 20_006 - id), right);
        }
        assertEquals(chained, left);
        assertEquals(chained, right);
        assertEquals(chained, copy(right));
        assertEquals(List.of(6L, 7L), ids(left));
        assertEquals(List.of(0L, 1L, 2L, 3L, 4L, 5L), ids(right.not()));
    }

    @Test
    void negationsDoNotPileUp() throws IOException {
        FilterPredicate filter = gtEq("id", 2);
        for (int i = 0; i < 100_001; i++) {
            filter = filter.not();
        }
        assertEquals(List.of(0L, 1L), ids(filter));
    }

    @Test
    void theDeepestFilterWorksAndADeeperIsRefused() throws Exception {
        FilterPredicate filter = eq("id", 3);
        for (int level = 0; level < 100; level++) {
            filter = (level % 2 == 0 ? filter.and(gtEq("id", 0)) : filter.or(eq("city", "5")))
                    .not()
                    .not();
        }
        FilterPredicate deepest = filter;
        assertEquals(List.of(3L, 5L), ids(deepest));
        assertEquals(deepest, copy(deepest));
        assertEquals(deepest.hashCode(), copy(deepest).hashCode());
        assertEquals(deepest.toString(), copy(deepest).toString());
        assertTrue(assertThrows(IllegalArgumentException.class, () -> deepest.and(eq("id", 1)))
                .getMessage()
                .contains("100 levels"));
    }

    @Test
    void foldersAreFoundAmongOperandsOfSeveralClasses() throws IOException {
        FilterPredicate some = in("city", 9, 6, -1, 2L, 4.0, Double.NaN, 4.5, "7", "10", "0");
        assertEquals(List.of(0L, 2L, 4L, 6L, 7L), ids(some));
        assertEquals(List.of(1L, 3L, 5L), ids(some.not()));
    }

    @Test
    void operandsAreConvertedOnceForAllFiles(@TempDir Path other) throws IOException {
        Path file = other.resolve("names.parquet");
        DocumentWriter.to(file)
                .schema("message m { required binary name (STRING); }")
                .write(List.of(Map.of("name", "ash"), Map.of("name", "elm")));
        CountedText text = new CountedText("elm", new AtomicInteger());
        try (ParquetFileReader files = ParquetFileReader.openAll(Collections.nCopies(20, InputFile.of(file)))) {
            int matches = 0;
            for (RowReader rows = files.buildRowReader()
                            .filter(in("name", text, "oak"))
                            .build();
                    rows.hasNext();
                    matches++) {
                rows.next();
            }
            assertEquals(20, matches);
        }
        assertEquals(1, text.conversions.get());
    }

    private record CountedText(String text, AtomicInteger conversions) implements CharSequence {
        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
        }

        @Override
        public String toString() {
            conversions.incrementAndGet();
            return text;
        }
    }

    private static List<Long> ids(FilterPredicate filter) throws IOException {
        List<Long> ids = new ArrayList<>();
        try (ParquetFileReader files = ParquetFileReader.open(folder)) {
            for (RowReader rows = files.buildRowReader().filter(filter).build(); rows.hasNext(); ) {
                rows.next();
                ids.add(rows.getLong("id"));
            }
        }
        return ids;
    }

    private static Object copy(FilterPredicate filter) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(filter);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }
}
