package dev.inlay.reliability;

import static dev.inlay.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.KeySource;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.document.DocumentWriter;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.ReaderBuilder;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.ParquetJava;
import dev.inlay.testing.Sales;
import dev.inlay.writer.DatasetWriter.ExistingData;
import dev.inlay.writer.Encryption;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.crypto.FileDecryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptionTest {
    private static final String SCHEMA =
            "message m { required int64 id; optional binary secret (STRING); optional binary kind (STRING); }";
    private static final Map<String, String> KEYS =
            Map.of("kf", "0123456789012345", "kc1", "1234567890123450", "kc2", "1234567890123451");
    private static final KeySource SOURCE = metadata -> key(new String(metadata, ISO_8859_1));
    private static final ReaderConfig READER =
            ReaderConfig.builder().keys(SOURCE).build();

    @TempDir
    Path folder;

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] key(String name) {
        return KEYS.containsKey(name) ? bytes(KEYS.get(name)) : null;
    }

    private static Encryption.Builder uniform() {
        return Encryption.builder(key("kf"), bytes("kf"));
    }

    private static Encryption.Builder mixed() {
        return uniform().columnKey("secret", key("kc1"), bytes("kc1")).plainColumn("id");
    }

    private static List<Map<String, Object>> rows(int count) {
        return IntStream.range(0, count)
                .mapToObj(id -> Map.<String, Object>of("id", (long) id, "secret", "hush" + id, "kind", "mum" + id % 3))
                .toList();
    }

    private Path write(Encryption.Builder encryption, int count) throws IOException {
        Path file = folder.resolve("a.parquet");
        WriterConfig config = WriterConfig.builder()
                .encryption(encryption.build())
                .codec("secret", CompressionCodec.UNCOMPRESSED)
                .bloomFilter("secret")
                .pageTargetRows(count / 6)
                .rowGroupTargetRows(count / 2)
                .build();
        try (ParquetFileWriter writer =
                ParquetFileWriter.create(OutputFile.of(file), FileSchema.parse(SCHEMA), config)) {
            for (Map<String, Object> values : rows(count)) {
                writer.rowWriter().writeRow(row -> values.forEach(row::setValue));
            }
            writer.commit();
        }
        return file;
    }

    private static List<Map<String, Object>> read(
            InputFile file, ReaderConfig config, UnaryOperator<ReaderBuilder<RowReader>> query) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(file, config);
                RowReader rows = query.apply(reader.buildRowReader()).build()) {
            List<Map<String, Object>> all = new ArrayList<>();
            while (rows.hasNext()) {
                rows.next();
                Map<String, Object> row = new HashMap<>();
                for (int field = 0; field < rows.getFieldCount(); field++) {
                    row.put(rows.getFieldName(field), rows.getValue(field));
                }
                all.add(row);
            }
            return all;
        }
    }

    private static List<Map<String, Object>> read(Path file, ReaderConfig config, String... columns)
            throws IOException {
        return read(
                InputFile.of(file),
                config,
                all -> columns.length == 0 ? all : all.projection(ColumnProjection.columns(columns)));
    }

    private static void verify(InputFile file, ReaderConfig config) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(file, config)) {
            reader.verifyMetadata();
        }
    }

    private static List<Map<String, Object>> inParquetJava(Path file) throws IOException {
        return ParquetJava.read(
                file,
                FileDecryptionProperties.builder()
                        .withKeyRetriever(SOURCE::key)
                        .withAADPrefix(file.toString().contains("aad") ? bytes("tester") : null)
                        .build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"uniform", "mixed", "plaintext", "ctr", "prefix"})
    void ourFilesReadHereAndInParquetJavaAndShowNoSecret(String mode) throws IOException {
        Path file = write(
                switch (mode) {
                    case "uniform" -> uniform();
                    case "plaintext" -> mixed().plaintextFooter();
                    case "ctr" -> mixed().pagesInCtr();
                    case "prefix" -> mixed().aadPrefix(bytes("table"), true);
                    default -> mixed();
                },
                30_000);
        assertEquals(rows(30_000), read(file, READER));
        assertEquals(rows(30_000), inParquetJava(file));
        assertEquals(
                rows(30_000).subList(27_000, 27_001),
                read(InputFile.of(file), READER, all -> all.filter(FilterPredicate.eq("secret", "hush27000"))));
        verify(InputFile.of(file), READER);
        String stored = Files.readString(file, ISO_8859_1);
        assertFalse(stored.contains("hush") || stored.contains("mum0") || stored.contains(KEYS.get("kc1")));
    }

    @ParameterizedTest
    @EnumSource(WriterVersion.class)
    void parquetJavasFilesRead(WriterVersion version) throws IOException {
        FileEncryptionProperties keys = FileEncryptionProperties.builder(key("kf"))
                .withFooterKeyMetadata(bytes("kf"))
                .build();
        Path file = ParquetJava.write(
                folder.resolve("a.parquet"),
                SCHEMA,
                rows(5000),
                writer -> writer.withEncryption(keys)
                        .withWriterVersion(version)
                        .withCompressionCodec(CompressionCodecName.SNAPPY)
                        .withPageRowCountLimit(500)
                        .withBloomFilterEnabled("secret", true));
        assertEquals(rows(5000), read(file, READER));
        assertEquals(
                rows(5000).subList(4000, 4001),
                read(InputFile.of(file), READER, all -> all.filter(FilterPredicate.eq("secret", "hush4000"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uniform_encryption",
                "encrypt_columns_plaintext_footer",
                "encrypt_columns_and_footer",
                "encrypt_columns_and_footer_aad",
                "encrypt_columns_and_footer_bloom_filter",
                "encrypt_columns_and_footer_ctr",
                "encrypt_columns_and_footer_disable_aad_storage"
            })
    void theFormatsCasesReadAsInParquetJava(String name) throws IOException {
        Path file = Corpus.formats("encrypted/" + name + ".parquet.encrypted");
        ReaderConfig config = name.contains("aad")
                ? ReaderConfig.builder().keys(SOURCE).aadPrefix(bytes("tester")).build()
                : READER;
        List<Map<String, Object>> expected = inParquetJava(file).stream()
                .map(row -> Map.of("double_field", row.get("double_field"), "float_field", row.get("float_field")))
                .toList();
        assertEquals(expected, read(file, config, "double_field", "float_field"));
        assertEquals(expected.size(), read(file, config).size());
        verify(InputFile.of(file), config);
    }

    @Test
    void aReaderWithoutSomeKeyReadsTheOtherColumns() throws IOException {
        Path file = write(mixed().plaintextFooter(), 60);
        assertEquals(60, read(file, ReaderConfig.defaults(), "id").size());
        assertEquals(List.of("1770"), DuckDb.texts("SELECT sum(id) FROM %s", file));
        assertFails(ParquetReadException.class, () -> read(file, ReaderConfig.defaults()), "ReaderConfig.keys");

        write(mixed(), 60);
        for (byte[] instead : new byte[][] {null, key("kc2")}) {
            ReaderConfig partial = ReaderConfig.builder()
                    .keys(metadata -> metadata.length == 2 ? key("kf") : instead)
                    .build();
            assertEquals(60, read(file, partial, "id", "kind").size());
            assertFails(ParquetReadException.class, () -> read(file, partial), "column secret", "key");
        }
    }

    @Test
    void aDocumentsCodecDoesNotDropItsKeys() throws IOException {
        Path file = folder.resolve("a.parquet");
        DocumentWriter.to(file)
                .schema(FileSchema.parse(SCHEMA))
                .config(WriterConfig.builder().encryption(uniform().build()).build())
                .compressionCodec("gzip")
                .write(rows(3));
        assertFails(ParquetReadException.class, () -> read(file, ReaderConfig.defaults()), "is encrypted");
        assertEquals(rows(3), read(file, READER));
    }

    @Test
    void aFileIsBoundToItsPrefix() throws IOException {
        for (boolean stored : new boolean[] {true, false}) {
            Path file = write(uniform().aadPrefix(bytes("2031"), stored), 60);
            ReaderConfig.Builder reader = ReaderConfig.builder().keys(SOURCE);
            assertEquals(rows(60), read(file, reader.aadPrefix(bytes("2031")).build()));
            assertFails(
                    ParquetReadException.class,
                    () -> read(file, reader.aadPrefix(bytes("2030")).build()),
                    "AAD prefix");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noChangedByteGoesUnnoticed(boolean plaintextFooter) throws IOException {
        Encryption.Builder all = uniform().columnKey("secret", key("kc1"), bytes("kc1"));
        byte[] file = Files.readAllBytes(write(plaintextFooter ? all.plaintextFooter() : all, 12));
        List<Integer> unnoticed = new ArrayList<>();
        // The opening magic is never read.
        for (int at = Integer.BYTES; at < file.length; at += 3) {
            byte[] changed = file.clone();
            changed[at] ^= (byte) (1 << at % 8);
            InputFile input = InputFile.of(ByteBuffer.wrap(changed));
            try {
                assertEquals(rows(12), read(input, READER, query -> query));
                verify(input, READER);
                unnoticed.add(at);
            } catch (ParquetReadException noticed) {
                assertFalse(noticed.getMessage().contains("hush"), noticed.getMessage());
            }
        }
        // What says how the footer is encrypted has a few bytes that mean nothing, and cannot be covered.
        assertTrue(unnoticed.size() <= 1, unnoticed + " of " + file.length);
    }

    @Test
    void aDatasetKeepsSecretsOutOfItsFoldersAndCanBeReplaced() throws IOException {
        WriterConfig secretCity =
                WriterConfig.builder().encryption(uniform().build()).build();
        assertFails(
                IllegalArgumentException.class,
                () -> Sales.dataset(folder, ExistingData.APPEND)
                        .config(secretCity)
                        .open(),
                "would show the encrypted column city");

        WriterConfig config = WriterConfig.builder()
                .encryption(uniform().plainColumn("city").build())
                .build();
        String[] cities = IntStream.range(0, 40_000).mapToObj(i -> "c" + i % 5).toArray(String[]::new);
        for (ExistingData mode : List.of(ExistingData.APPEND, ExistingData.REPLACE_ALL, ExistingData.APPEND)) {
            // Too few files and too little memory, so that rows are spilled.
            Sales.dataset(folder, mode)
                    .config(config)
                    .maxOpenFiles(2)
                    .memoryBytes(1 << 18)
                    .writeAll(Sales.of(0, cities));
        }
        long sum = 0;
        for (InputFile file : InputFile.list(folder)) {
            for (Map<String, Object> row : read(file, READER, query -> query)) {
                sum += (Long) row.get("id");
            }
        }
        assertEquals(40_000L * 39_999, sum);
    }
}
