package dev.inlay.internal.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.FileMetaData;
import dev.inlay.testing.Corpus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;

/** Footers of other writers say the same to Inlay as to the classes that Thrift generates. */
class ForeignFootersTest {
    @Test
    void everydayFiles() throws IOException {
        for (Path file : Corpus.everydayFiles()) {
            compare(file);
        }
    }

    @Test
    void apacheFiles() throws IOException {
        for (Path file : Corpus.apacheFiles()) {
            compare(file);
        }
    }

    private static void compare(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int end = bytes.length - 8;
        int start = end - Bytes.getInt(bytes, end);
        org.apache.parquet.format.FileMetaData expected =
                Util.readFileMetaData(new ByteArrayInputStream(bytes, start, end - start));
        FileMetaData actual =
                Footer.read(bytes, start, end, null, ReaderConfig.defaults()).metaData();

        assertEquals(expected.created_by, actual.createdBy(), file.toString());
        assertEquals(
                expected.row_groups.stream()
                        .map(group -> List.of(
                                group.num_rows,
                                group.columns.stream()
                                        .map(chunk -> facts(chunk.meta_data))
                                        .toList()))
                        .toList(),
                actual.rowGroups().stream()
                        .map(group -> List.of(
                                group.numRows(),
                                group.columns().stream()
                                        .map(ForeignFootersTest::facts)
                                        .toList()))
                        .toList(),
                file.toString());
    }

    private static List<Object> facts(ColumnMetaData chunk) {
        return List.of(
                chunk.type.name(),
                chunk.codec.name(),
                chunk.num_values,
                chunk.total_compressed_size,
                chunk.data_page_offset,
                chunk.dictionary_page_offset);
    }

    private static List<Object> facts(ColumnChunk chunk) {
        return List.of(
                chunk.type().name(),
                chunk.codec().name(),
                chunk.numValues(),
                chunk.totalCompressedSize(),
                chunk.dataPageOffset(),
                chunk.dictionaryPageOffset());
    }
}
