package dev.inlay.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.ParquetReadException;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.Naming;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.annotations.Subtype;
import dev.inlay.annotations.TypeColumn;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.testing.DuckDb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sealed types, as the root and inside records. */
@NullUnmarked
class SealedTest {
    @ParquetRecord
    sealed interface Signal {}

    record Click(int x, String target) implements Signal {
        Click {
            if (x < 0) {
                throw new IllegalArgumentException("off the screen");
            }
        }
    }

    record Ping() implements Signal {}

    enum Power implements Signal {
        ON,
        OFF
    }

    sealed interface Money extends Signal {}

    record Paid(long cents, List<String> items) implements Money {}

    record Voided() implements Money {}

    sealed interface Answer<T> {}

    record Yes<T>(T value) implements Answer<T> {}

    record No<T>() implements Answer<T> {}

    record Count(int value) implements Answer<Integer> {}

    @ParquetRecord
    record Journal(
            @Nullable Signal last,
            List<Signal> all,
            Map<Signal, Money> causes,
            Optional<Money> due,
            Answer<String> answer) {}

    /** A later {@link Signal}, which has renamed two variants, given up three and gained two. */
    @ParquetRecord(naming = Naming.SNAKE_CASE)
    @TypeColumn(name = "kind", aliases = "type")
    @IfUnknown("Other")
    sealed interface Later {}

    @Subtype(aliases = "Click")
    record FingerTap(int x) implements Later {}

    @Subtype(name = "beat", aliases = "Ping")
    record Heartbeat() implements Later {}

    record Refund(String reason) implements Later {}

    record Other() implements Later {}

    @ParquetRecord
    record Lenient(@IfUnknown("Voided") Money last) {}

    private static final List<Signal> SIGNALS =
            List.of(new Click(3, "buy"), new Ping(), Power.OFF, new Paid(250, List.of("tea")), new Voided());

    @TempDir
    Path folder;

    @Test
    void anyEngineCanQueryTheVariants() throws IOException {
        Path file = written(SIGNALS);
        assertEquals(SIGNALS, SignalReader.readAll(file));
        assertEquals(
                List.of("Click|3|-|0", "Ping|0|-|0", "Power|0|OFF|0", "Paid|0|-|250", "Voided|0|-|0"),
                DuckDb.texts(
                        "SELECT type, coalesce(click.x, 0), coalesce(power, '-'), coalesce(paid.cents, 0) FROM %s",
                        file));
    }

    @Test
    void manyBatchesComeBackInOrder() throws IOException {
        Random random = new Random(18);
        List<Signal> signals = IntStream.range(0, 30_000)
                .mapToObj(i -> random.nextBoolean() ? new Click(i, "t" + i) : SIGNALS.get(random.nextInt(5)))
                .toList();
        assertEquals(signals, SignalReader.readAll(written(signals)));
    }

    @Test
    void theyNestInRecordsAndCollections() throws IOException {
        Journal full = new Journal(
                new Click(1, null),
                SIGNALS,
                Map.of(new Ping(), new Voided(), Power.ON, new Paid(1, List.of())),
                Optional.of(new Voided()),
                new Yes<>("yes"));
        Journal bare = new Journal(null, List.of(), Map.of(), Optional.empty(), new No<>());
        Path file = folder.resolve("journal.parquet");
        JournalWriter.writeAll(file, List.of(full, bare));
        assertEquals(List.of(full, bare), JournalReader.readAll(file));
        assertEquals(
                List.of("Paid|yes"), DuckDb.texts("SELECT \"all\"[4].type, answer.yes.value FROM %s LIMIT 1", file));
        assertEquals(
                List.of(full),
                JournalReader.from(file).where(JournalSchema.last().isClick()).readAll());
        assertEquals(
                List.of(bare),
                JournalReader.from(file).where(JournalSchema.answer().isNo()).readAll());
    }

    @Test
    void aComponentNamesItsOwnFallback() throws IOException {
        Path file = DuckDb.write(folder.resolve("last.parquet"), "SELECT {'type': 'Click'} AS last");
        assertEquals(List.of(new Lenient(new Voided())), LenientReader.readAll(file));
    }

    @Test
    void filtersTestTheVariantItsFamilyAndItsFields() throws IOException {
        Path file = written(SIGNALS);
        assertEquals(List.of(new Ping()), where(file, SignalSchema.isPing()));
        assertEquals(SIGNALS.subList(3, 5), where(file, SignalSchema.isMoney()));
        assertEquals(SIGNALS.subList(0, 3), where(file, SignalSchema.isMoney().not()));
        assertEquals(SIGNALS.subList(0, 1), where(file, SignalSchema.click().x().lt(4)));
        assertEquals(List.of(Power.OFF), where(file, SignalSchema.power().eq(Power.OFF)));
    }

    @Test
    void aLaterTypeReadsAndFiltersRenamedAndUnknownVariants() throws IOException {
        Path dataset = folder.resolve("dataset");
        SignalWriter.dataset(dataset).partitionBy("type").writeAll(SIGNALS);
        assertEquals(List.of(new Ping()), where(dataset, SignalSchema.isPing()));
        Path file = written(SIGNALS);
        List<Later> others = List.of(new Other(), new Other(), new Other());
        assertEquals(
                List.of(new FingerTap(3), new Heartbeat(), new Other(), new Other(), new Other()),
                LaterReader.readAll(file));
        for (Path source : List.of(file, dataset)) {
            assertEquals(List.of(new FingerTap(3)), later(source, LaterSchema.isFingerTap()));
            assertEquals(
                    List.of(new FingerTap(3)),
                    later(source, LaterSchema.fingerTap().x().eq(3)));
            assertEquals(List.of(new Heartbeat()), later(source, LaterSchema.isHeartbeat()));
            assertEquals(others, later(source, LaterSchema.isOther()));
            assertEquals(List.of(), later(source, LaterSchema.refund().reason().eq("")));
        }
        LaterWriter.writeAll(file, List.of(new FingerTap(7), new Heartbeat()));
        assertEquals(
                List.of("FingerTap|7", "beat|0"), DuckDb.texts("SELECT kind, coalesce(finger_tap.x, 0) FROM %s", file));
    }

    @Test
    void aBadRowFailsAloneAndOnlyTheNamedVariantCounts() throws IOException {
        Path file = folder.resolve("foreign.parquet");
        DuckDb.execute("""
                COPY (FROM (VALUES ('Clack', NULL), ('Click', NULL), ('Paid', NULL), (NULL, NULL),
                    ('Click', {'x': -1, 'target': 'a'}), ('Ping', {'x': -1, 'target': 'a'}),
                    ('Click', {'x': 2, 'target': 'b'})) t(type, click)) TO '%s'""".formatted(file));
        try (SignalReader reader = SignalReader.open(file)) {
            for (String cause : List.of(
                    "\"Clack\" is not a variant of the sealed type",
                    "the row has no \"click\"",
                    "the row has no \"paid\"",
                    "it is null",
                    "off the screen")) {
                String message =
                        assertThrows(ParquetReadException.class, reader::read).getMessage();
                assertTrue(message.contains(cause), message);
            }
            assertEquals(new Ping(), reader.read());
            assertEquals(new Click(2, "b"), reader.read());
        }
    }

    private Path written(List<Signal> signals) throws IOException {
        Path file = folder.resolve("signals.parquet");
        SignalWriter.writeAll(file, signals);
        return file;
    }

    private static List<Signal> where(Path file, FilterPredicate filter) throws IOException {
        return SignalReader.from(file).where(filter).readAll();
    }

    private static List<Later> later(Path file, FilterPredicate filter) throws IOException {
        return LaterReader.from(file).where(filter).readAll();
    }
}
