package dev.inlay.document;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.testing.DuckDb;
import dev.inlay.testing.ParquetJava;
import dev.inlay.text.Quoting;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    private static final Path EVERYDAY = Path.of("src/test/resources/everyday");
    private static final String SCHEMA = "message m { required int64 id; optional binary name (STRING); }";
    private static final List<Map<String, Object>> ONE = List.of(Map.of("id", 1L, "name", "ash"));

    @TempDir
    Path folder;

    private Path path() {
        return folder.resolve("documents.parquet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "Snappy", "UNCOMPRESSED", "zstd", "lz4_raw", "lz4", "LzO"})
    void takesCodecsInAnyCase(String codec) throws IOException {
        DocumentWriter.to(path()).schema(SCHEMA).compressionCodec(codec).write(ONE);
        assertEquals(List.of(codec.toUpperCase(Locale.ROOT)), codecs());
        assertEquals("ash", ParquetJava.groups(path()).get(0).getString("name", 0));
    }

    @Test
    void replacesAFileAndDoesNotCompressByDefault() throws IOException {
        Files.writeString(path(), "old");
        assertEquals(1, DocumentWriter.to(path().toString()).schema(SCHEMA).write(ONE));
        assertEquals(List.of("UNCOMPRESSED"), codecs());
        assertEquals(ONE, DocumentReader.readAll(path()));
    }

    @Test
    void nullsAreNotWritten() throws IOException {
        Map<String, Object> document = new LinkedHashMap<>(Map.of("id", 1));
        document.put("name", null);
        DocumentWriter.to(path()).schema(SCHEMA).write(List.of(document));
        assertEquals(0, ParquetJava.groups(path()).get(0).getFieldRepetitionCount("name"));
        assertEquals(List.of(Map.of("id", 1L)), DocumentReader.readAll(path()));
    }

    @Test
    void keysMayComeInAnyOrderAndAsAnyInstance() throws IOException {
        Random random = new Random(3);
        List<Integer> fields = new ArrayList<>(List.of(0, 1, 2, 3));
        List<Map<String, Object>> documents = new ArrayList<>();
        for (int row = 0; row < 3_000; row++) {
            Collections.shuffle(fields, random);
            Map<String, Object> document = new LinkedHashMap<>();
            for (int field : fields.subList(0, random.nextInt(5))) {
                document.put(random.nextBoolean() ? "f" + field : ("f" + field).intern(), 10 * row + field);
            }
            documents.add(document);
        }
        DocumentWriter.to(path())
                .schema("message m { optional int32 f0; optional int32 f1; optional int32 f2; optional int32 f3; }")
                .write(documents);
        assertEquals(documents, DocumentReader.readAll(path()));
    }

    @Test
    void aFailurePartWayLeavesNothingNewAndTheOldFileWhole() throws IOException {
        DocumentWriter.to(path()).schema(SCHEMA).write(ONE);
        byte[] before = Files.readAllBytes(path());
        RuntimeException outage = new IllegalStateException("the source failed");
        for (Path target : List.of(path(), folder.resolve("new/deeper/documents.parquet"))) {
            DocumentWriter writer = DocumentWriter.to(target)
                    .schema(SCHEMA)
                    .config(WriterConfig.builder().rowGroupTargetRows(1_000).build());
            InvalidDocumentException invalid = assertThrows(
                    InvalidDocumentException.class, () -> writer.write(endingIn(row -> Map.of("id", "x"))));
            assertEquals(5_000, invalid.documentIndex());
            assertEquals("id", invalid.fieldPath());
            assertRefused("Document 5000 is null", () -> writer.write(endingIn(row -> null)));
            assertSame(
                    outage,
                    assertThrows(
                            RuntimeException.class,
                            () -> writer.write(endingIn(row -> {
                                throw outage;
                            }))));
        }
        try (Stream<Path> all = Files.walk(folder)) {
            assertEquals(List.of(folder, path()), all.toList());
        }
        assertArrayEquals(before, Files.readAllBytes(path()));
    }

    private static Stream<Map<String, Object>> endingIn(IntFunction<Map<String, Object>> last) {
        return IntStream.rangeClosed(0, 5_000).mapToObj(row -> row < 5_000 ? ONE.get(0) : last.apply(row));
    }

    @Test
    void wrongOptionsSayWhatToGive() {
        assertRefused("neither is set", () -> DocumentWriter.to(path()).write(ONE));
        assertRefused(
                "both are set",
                () -> DocumentWriter.to(path())
                        .schema(SCHEMA)
                        .docTypeName("a.B")
                        .write(ONE));
        assertRefused(
                "There is no @ParquetRecord type java.lang.String",
                () -> DocumentWriter.to(path()).docTypeName("java.lang.String").write(ONE));
        assertRefused(
                "is not a type's name",
                () -> DocumentWriter.to(path()).docTypeName("../a").write(ONE));
        assertRefused(
                "choose from [uncompressed, snappy",
                () -> DocumentWriter.to(path()).compressionCodec("zip"));
        assertRefused(
                "legacy",
                () -> DocumentWriter.to(path())
                        .schema("message m { optional int96 at; }")
                        .write(List.of()));
    }

    @ParameterizedTest
    @ValueSource(chars = {'{', '}', '(', ')', ',', ';', '=', ' '})
    void refusesPunctuationInNames(char mark) {
        String schema = "message m { optional group g { optional int32 " + Quoting.quote("a" + mark + "b") + "; } }";
        assertRefused(
                "Field \"g.a" + mark + "b\" needs another name",
                () -> DocumentWriter.to(path()).schema(schema).write(List.of()));
    }

    @Test
    void readsNullsAtEveryDepth() throws IOException {
        List<Map<String, Object>> documents = DocumentReader.readAll(EVERYDAY.resolve("nested_nulls_item.parquet"));
        assertEquals(
                "[null, [], [null], [[]], [[null]], [[1, 2], null, [], [3]]]",
                documents.stream()
                        .map(document -> document.get("grid"))
                        .toList()
                        .toString());
        assertEquals(
                Arrays.asList(null, Map.of()),
                documents.stream()
                        .limit(2)
                        .map(document -> document.get("point"))
                        .toList());
    }

    @Test
    void readsLegacyLists() throws IOException {
        try (DocumentReader reader = DocumentReader.open(EVERYDAY.resolve("java_legacy_lists.parquet"))) {
            String first = reader.stream().findFirst().orElseThrow().values().toString();
            assertTrue(first.endsWith("[1, 2], [a, null], [{v=5}, {v=6}], [7, 8], {k=1, n=null}]"), first);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"nested_nulls_item", "arrow_types", "duckdb_types", "unsigned", "decimals_fixed", "pandas_frame"
            })
    void whatIsReadCanBeWrittenAgain(String name) throws IOException {
        Path original = EVERYDAY.resolve(name + ".parquet");
        try (DocumentReader reader = DocumentReader.open(original)) {
            DocumentWriter.to(path()).schema(reader.schema()).write(reader);
        }
        assertEquals(DuckDb.texts("FROM %s", original), DuckDb.texts("FROM %s", path()));
    }

    @Test
    @Tag("slow")
    void streamsMoreThanTheHeapHolds() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Streamer.class.getName(),
                        path().toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertEquals("4000000", child.inputReader().readLine());
        assertEquals(0, child.waitFor());
        assertTrue(Files.size(path()) > 1_000_000_000);
    }

    static final class Streamer {
        private Streamer() {}

        public static void main(String[] args) throws IOException {
            String padding = "x".repeat(250);
            DocumentWriter.to(args[0])
                    .schema(SCHEMA)
                    .write(IntStream.range(0, 4_000_000).mapToObj(id -> Map.of("id", id, "name", id + padding)));
            try (DocumentReader reader = DocumentReader.open(Path.of(args[0]))) {
                System.out.println(reader.stream()
                        .filter(document -> document.get("name").equals(document.get("id") + padding))
                        .count());
            }
        }
    }

    private List<String> codecs() {
        return DuckDb.texts("SELECT DISTINCT compression FROM parquet_metadata(%s)", path());
    }

    private static void assertRefused(String problem, Executable misuse) {
        String message = assertThrows(RuntimeException.class, misuse).getMessage();
        assertTrue(message.contains(problem), message);
    }
}
