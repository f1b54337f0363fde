package dev.inlay.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.inlay.InputFile;
import dev.inlay.processor.Workspace;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.record.RecordBinding;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private record Run(int status, String out, String errors) {}

    @TempDir
    Path folder;

    private static Run inlay(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter errors = new StringWriter();
        int status = Inlay.run(
                new Console(out, new PrintWriter(errors), false),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(
                status, out.toString(StandardCharsets.UTF_8), errors.toString().replace("\r", ""));
    }

    private Path sample() {
        return DuckDb.write(
                folder.resolve("f.parquet"),
                "FROM (VALUES (1, 'a' || chr(27) || '[2J' || chr(10), [1.5]), (22, NULL, [])) t(id, \"no\"\"te\", sizes)");
    }

    @Test
    void rowsAreAlignedOrJsonAndAlwaysEscaped() {
        assertEquals(
                new Run(
                        0,
                        "{\"id\":1,\"no\\\"te\":\"a\\u001b[2J\\n\",\"sizes\":[1.5]}\n{\"id\":22,\"no\\\"te\":null,\"sizes\":[]}\n",
                        ""),
                inlay("cat", "--json", sample()));
        assertEquals(
                "id  sizes\n 1  [1.5]\n",
                inlay("head", "-n", 1, "-c", "id,sizes", sample()).out().replaceAll("(?m)^[- ]+\n", ""));
        assertFalse(inlay("cat", sample()).out().contains("\u001b"));
    }

    @Test
    void readsStandardInputAndUrls() throws IOException {
        Run expected = inlay("cat", sample());
        byte[] bytes = Files.readAllBytes(sample());
        InputStream standard = System.in;
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        HttpServer server = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        server.createContext("/", exchange -> {
            boolean known = "a: b".equals(exchange.getRequestHeaders().getFirst("X-Key"));
            exchange.sendResponseHeaders(known ? 200 : 403, bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        });
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/f";
        try {
            System.setIn(new ByteArrayInputStream(bytes));
            assertEquals(expected, inlay("cat", "-"));
            assertEquals(expected, inlay("cat", sample().toUri()));
            assertEquals(expected, inlay("cat", "-H", "X-Key: a: b", url));
            assertEquals(new Run(1, "", "inlay: " + url + ": permission denied\n"), inlay("cat", url + "?secret"));
            assertFalse(inlay("cat", url + "?secret|").errors().contains("secret"));
        } finally {
            System.setIn(standard);
            server.stop(0);
        }
    }

    @Test
    void theSchemaParsesAndTheMetadataNamesEachColumn() throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(sample()))) {
            assertEquals(
                    reader.getFileSchema(),
                    FileSchema.parse(inlay("schema", folder).out()));
        }
        String meta = inlay("meta", sample()).out();
        assertTrue(meta.matches("(?s).*DuckDB.*\n *id +.*SNAPPY.*PLAIN.* 1 +22.*") && !meta.contains("\u001b"), meta);
    }

    @Test
    void verifyGoesOnAfterABadFile() throws IOException {
        sample();
        Files.writeString(folder.resolve("bad.parquet"), "not Parquet at all");
        Run run = inlay("verify", folder);
        assertEquals(
                List.of(1, folder.resolve("f.parquet") + ": ok, 2 rows\n", 1L),
                List.of(run.status(), run.out(), run.errors().lines().count()));
        assertTrue(run.errors().contains("bad.parquet is not a Parquet file"), run.errors());
    }

    @Test
    void verifyComparesStatisticsWithTheValues() {
        Run run = inlay("verify", "../../runtime/src/test/resources/quirks/polars-null-count/tags.parquet");
        assertEquals(1, run.status());
        assertTrue(run.errors().contains("the null count is 150000, but should be"), run.errors());
    }

    @Test
    void aProblemIsOneLineAndHelpHasExamples() {
        assertEquals(new Run(1, "", "inlay: absent: no such file or folder\n"), inlay("head", "absent"));
        assertEquals(2, inlay("head", "--nonsense").status());
        assertTrue(inlay("verify", "--help").out().contains("Examples:"));
    }

    @Test
    @Timeout(60)
    void aClosedPipeEndsTheProcessQuietly() throws Exception {
        Path file = DuckDb.write(folder.resolve("long.parquet"), "FROM range(1000000)", "COMPRESSION lz4_raw");
        Process cat = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Inlay.class.getName(),
                        "cat",
                        file.toString())
                .start();
        assertEquals(100, cat.getInputStream().readNBytes(100).length);
        cat.getInputStream().close();
        assertEquals("", new String(cat.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(0, cat.waitFor());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theRecordOfEachEverydayFileCompilesAndReadsIt(boolean kotlin) throws Exception {
        assertRecordsRead(Corpus.everydayFiles(), kotlin);
    }

    @Test
    void theRecordOfEachApacheFileCompilesAndReadsIt() throws Exception {
        assertRecordsRead(
                Corpus.apacheFiles().stream()
                        .filter(file -> !file.toString().contains("corrupt-checksum"))
                        .toList(),
                false);
    }

    private void assertRecordsRead(List<Path> files, boolean kotlin) throws Exception {
        Workspace module = new Workspace(folder);
        for (int i = 0; i < files.size(); i++) {
            Run run = inlay("record", files.get(i), "--package", "p" + i, "--name", "Row", "--kotlin=" + kotlin);
            assertEquals(0, run.status(), run.errors());
            module.add("p" + i + (kotlin ? "/Row.kt" : "/Row.java"), run.out());
        }
        (kotlin ? module.buildMixed() : module.javac()).succeeded();
        try (URLClassLoader loader = module.loader()) {
            for (int i = 0; i < files.size(); i++) {
                RecordBinding<?> binding = (RecordBinding<?>) loader.loadClass("p" + i + ".RowSchema")
                        .getField("BINDING")
                        .get(null);
                try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(files.get(i)))) {
                    assertEquals(
                            reader.getFileMetaData().numRows(),
                            binding.from(files.get(i)).readAll().size(),
                            files.get(i).toString());
                }
            }
        }
    }
}
