package dev.inlay.internal.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Chunks of parquet-java and DuckDB become one file without being decoded. */
class FileAssemblerTest {
    private static final int ROWS = 1000;

    @TempDir
    static Path folder;

    private static Origin java;
    private static Origin duck;
    private static Path merged;

    @BeforeAll
    static void merge() throws IOException {
        java = new Origin(ParquetJava.write(
                folder.resolve("java.parquet"),
                "message m { optional int64 id; optional binary tag (STRING); }",
                IntStream.range(0, ROWS).mapToObj(i -> row(i, "j", i)).toList(),
                writer -> writer.withPageRowCountLimit(100)
                        .withCompressionCodec(CompressionCodecName.SNAPPY)
                        .withDictionaryEncoding("tag", false)
                        .withBloomFilterEnabled("tag", true)
                        .withBloomFilterNDV("tag", 20)));
        duck = new Origin(DuckDb.write(
                folder.resolve("duck.parquet"),
                "SELECT range + 1000 AS id, 'd' || (range % 10) AS tag FROM range(1000)",
                "COMPRESSION zstd"));
        // The last row group has a column from each.
        merged = assemble(
                "merged.parquet",
                List.of(
                        List.of(duck.chunk(0), duck.chunk(1)),
                        List.of(java.chunk(0), java.chunk(1)),
                        List.of(java.chunk(0), duck.chunk(1))));
    }

    private static Map<String, Object> row(long id, String prefix, int index) {
        return Map.of("id", id, "tag", prefix + index % 10);
    }

    private static Path assemble(String name, List<List<ChunkSource>> groups) throws IOException {
        Path path = folder.resolve(name);
        OutputFile.Draft draft = OutputFile.of(path).create();
        try {
            FileOutput file = new FileOutput(draft);
            FileAssembler assembler = new FileAssembler(file, java.footer.root().leaves(), null);
            for (List<ChunkSource> group : groups) {
                assembler.addRowGroup(ROWS, group);
            }
            assembler.finish(java.footer.schema(), false, Map.of(), "inlay version 0.2.0 (build test)");
            file.flush();
            draft.publish();
        } catch (IllegalArgumentException refused) {
            draft.discard();
            throw refused;
        }
        return path;
    }

    @Test
    void bothEnginesReadEveryRow() throws IOException {
        List<Map<String, Object>> expected = new ArrayList<>();
        IntStream.range(0, ROWS).forEach(i -> expected.add(row(ROWS + i, "d", i)));
        IntStream.range(0, ROWS).forEach(i -> expected.add(row(i, "j", i)));
        IntStream.range(0, ROWS).forEach(i -> expected.add(row(i, "d", i)));
        assertEquals(expected, ParquetJava.read(merged));
        assertEquals(
                expected.stream()
                        .map(row -> row.get("id") + "|" + row.get("tag"))
                        .toList(),
                DuckDb.texts("FROM %s", merged));
    }

    @Test
    void duckDbFindsTheStatisticsAndBloomFilters() {
        assertEquals(
                List.of("1000|1999|0", "d0|d9|0", "0|999|0", "j0|j9|0", "0|999|0", "d0|d9|0"),
                DuckDb.texts(
                        "SELECT stats_min_value, stats_max_value, stats_null_count FROM parquet_metadata(%s)", merged));
        String probe = "SELECT bloom_filter_excludes FROM parquet_bloom_probe(%s, 'tag', ";
        assertEquals(List.of("true", "false", "true"), DuckDb.texts(probe + "'j3')", merged));
        assertEquals(List.of("false", "true", "false"), DuckDb.texts(probe + "'d3')", merged));
    }

    @Test
    void parquetJavaFindsThePageIndexesAndBloomFilters() throws IOException {
        try (ParquetFileReader reader = ParquetJava.open(merged)) {
            List<BlockMetaData> groups = reader.getRowGroups();
            for (int group = 0; group < groups.size(); group++) {
                var filter =
                        reader.readBloomFilter(groups.get(group).getColumns().get(1));
                assertEquals(group == 1, filter.findHash(filter.hash(Binary.fromString("j3"))));
                assertEquals(group != 1, filter.findHash(filter.hash(Binary.fromString("d3"))));
            }
            ColumnChunkMetaData ids = groups.get(2).getColumns().get(0);
            assertEquals(10, reader.readColumnIndex(ids).getMinValues().size());
            assertEquals(
                    ids.getFirstDataPageOffset(), reader.readOffsetIndex(ids).getOffset(0));
            assertEquals(900, reader.readOffsetIndex(ids).getFirstRowIndex(9));
        }
    }

    @Test
    void everyIndexAgreesWithTheMovedPages() throws IOException {
        assertNotNull(new Origin(merged).facts(1, 1).columnIndex());
        Inlay.verifyMetadata(InputFile.of(merged));
    }

    @Test
    void chunksThatDoNotFitAreRefused() {
        assertRefused("1 chunks are given for 2 columns", List.of(java.chunk(0)));
        assertRefused("The chunk for id is not INT64", List.of(java.chunk(1), java.chunk(0)));
        ChunkSource misstated = java.chunk(0);
        misstated.metaData.totalCompressedSize++;
        assertRefused("do not have the size", List.of(misstated, java.chunk(1)));
    }

    private static void assertRefused(String reason, List<ChunkSource> group) {
        String message = assertThrows(IllegalArgumentException.class, () -> assemble("unfit.parquet", List.of(group)))
                .getMessage();
        assertTrue(message.contains(reason), message);
    }

    /** A file whose first row group gives chunks. */
    private static final class Origin {
        final byte[] bytes;
        final Footer footer;

        Origin(Path file) throws IOException {
            bytes = Files.readAllBytes(file);
            int end = bytes.length - 8;
            footer = Footer.read(bytes, end - Bytes.getInt(bytes, end), end, null, ReaderConfig.defaults());
        }

        ColumnChunk facts(int group, int column) {
            return footer.metaData().rowGroups().get(group).columns().get(column);
        }

        ChunkSource chunk(int column) {
            Field leaf = footer.root().leaves().get(column);
            ColumnChunk facts = facts(0, column);
            ChunkSource chunk = new ChunkSource(footer.columnMetaData(0, leaf)) {
                @Override
                protected void writePages(FileOutput file) throws IOException {
                    file.write(bytes, (int) facts.offset(), (int) facts.totalCompressedSize());
                }
            };
            chunk.metaData.statistics = new StatisticsStruct(facts.statistics());
            chunk.columnIndex = copy(facts.columnIndex());
            chunk.bloomFilter = copy(facts.bloomFilter());
            if (facts.offsetIndex() != null) {
                byte[] index = copy(facts.offsetIndex());
                chunk.offsetIndex = OffsetIndex.read(new ThriftReader(new ByteSource(index, 0, index.length)), ROWS);
            }
            return chunk;
        }

        private byte[] copy(ByteRange range) {
            return range == null ? Bytes.EMPTY : Arrays.copyOfRange(bytes, (int) range.offset(), (int) range.end());
        }
    }
}
