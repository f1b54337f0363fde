package dev.inlay.processor;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.inlay.ParquetReadException;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.document.DocumentReader;
import dev.inlay.record.RecordQuery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A query can be used again, and a reader says that it cannot. */
class QueryReuseTest {
    private static final List<Tally> ALL = List.of(new Tally(1), new Tally(1000), new Tally(3));

    private Path file;

    @ParquetRecord
    record Tally(int count) {}

    @ParquetRecord
    record SmallTally(byte count) {}

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        file = folder.resolve("f.parquet");
        TallyWriter.writeAll(file, ALL);
    }

    @Test
    void aQueryIsUnchangedByThoseMadeFromIt() throws IOException {
        RecordQuery<Tally, TallyReader> base = TallyReader.from(file);

        assertEquals(ALL.subList(0, 1), base.where(TallySchema.count().eq(1)).readAll());
        assertEquals(ALL.subList(2, 3), base.where(TallySchema.count().eq(3)).readAll());
        assertEquals(ALL.subList(1, 2), base.skip(1).limit(1).readAll());
        assertEquals(List.of(), base.split(0, 1).readAll());
        assertEquals(ALL, base.readAll());
    }

    @Test
    void aSecondPassThrowsAlsoAfterPartOfOne() throws IOException {
        try (TallyReader whole = TallyReader.open(file);
                TallyReader part = TallyReader.open(file);
                TallyReader drained = TallyReader.from(file).limit(1).open();
                DocumentReader documents = DocumentReader.open(file)) {
            assertEquals(3, whole.stream().parallel().count());
            assertEquals(ALL.get(0), part.iterator().next());
            assertEquals(ALL.get(0), drained.read());
            assertNull(drained.read());
            assertEquals(3, documents.stream().count());

            for (Iterable<?> reader : List.<Iterable<?>>of(whole, part, drained, documents)) {
                assertFails(IllegalStateException.class, reader::iterator, "once", "readAll");
            }
            assertThrows(IllegalStateException.class, whole::stream);
        }
    }

    @Test
    void aLoopMayFollowReadOrALoopThatARowHasFailed() throws IOException {
        try (TallyReader reader = TallyReader.open(file)) {
            assertEquals(ALL.get(0), reader.read());
            assertEquals(ALL.subList(1, 3), reader.stream().toList());
        }
        try (SmallTallyReader reader = SmallTallyReader.open(file)) {
            List<SmallTally> fitting = new ArrayList<>();
            assertThrows(ParquetReadException.class, () -> reader.forEach(fitting::add));
            reader.forEach(fitting::add);
            assertEquals(List.of(new SmallTally((byte) 1), new SmallTally((byte) 3)), fitting);
        }
    }
}
