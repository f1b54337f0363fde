package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.WatchedInput;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;

/** The seal is out of other readers' way, gives way to other writers, and is cheap to check. */
class SealTest {
    private static final FileSchema SCHEMA = FileSchema.parse("message m { required int64 id; }");

    @Test
    void theFooterHasNoFieldThatTheFormatLacks() throws IOException {
        byte[] file = write(100, 50);
        assertArrayEquals(encode(decode(file)), FuzzSeeds.footerBytes(file));
    }

    @Test
    void aFooterRewrittenInPlaceReads() throws IOException {
        byte[] file = write(100, 50);
        FileMetaData footer = decode(file);
        footer.addToKey_value_metadata(new KeyValue("owner"));
        Collections.reverse(footer.row_groups);
        assertEquals(rows(100).subList(70, 71), find(input(withFooter(file, new byte[0], footer)), 140));
    }

    @Test
    void anEditOfTheSameLengthIsAllowedInTheCallersEntriesButNotInAUnit() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FileSchema schema = FileSchema.parse("message m { required int64 lap (DURATION(MICROS)); }");
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(out), schema)) {
            writer.keyValueMetadata("state", "draft");
        }
        byte[] file = out.toByteArray();
        FileMetaData footer = decode(file);
        footer.key_value_metadata.get(1).setValue("final");
        try (ParquetFileReader reader = ParquetFileReader.open(input(withFooter(file, new byte[0], footer)))) {
            assertEquals(Map.of("state", "final"), reader.getFileMetaData().keyValueMetadata());
        }
        footer.key_value_metadata.get(0).setValue("MILLIS");
        assertThrows(ParquetReadException.class, () -> Inlay.read(withFooter(file, new byte[0], footer)));
    }

    @Test
    void rowGroupsAppendedAfterTheSealRead() throws IOException {
        byte[] file = write(50, 50);
        int end = footerStart(file);
        FileMetaData footer = decode(file);
        RowGroup added = footer.row_groups.get(0).deepCopy();
        ColumnChunk chunk = added.columns.get(0);
        chunk.unsetColumn_index_offset();
        chunk.unsetOffset_index_offset();
        chunk.meta_data.data_page_offset += end;
        chunk.meta_data.dictionary_page_offset += chunk.meta_data.isSetDictionary_page_offset() ? end : 0;
        footer.setNum_rows(100).addToRow_groups(added);
        byte[] pages = Arrays.copyOf(file, (int) chunk.meta_data.bloom_filter_offset);
        assertEquals(2, find(input(withFooter(file, pages, footer)), 14).size());
    }

    @Test
    void aLaterVersionIsSkipped() throws IOException {
        byte[] file = write(100, 50);
        int version = footerStart(file) - "inlay:seal".length() - Integer.BYTES;
        file[version - 5]++;
        assertThrows(ParquetReadException.class, () -> Inlay.read(file));
        file[version]++;
        assertEquals(rows(100), Inlay.read(file));
    }

    @Test
    void aProbeChecksLittleOfALargeFilter() throws IOException {
        byte[] file = write(200_000, 200_000);
        var filter = FuzzSeeds.footer(file)
                .metaData()
                .rowGroups()
                .get(0)
                .columns()
                .get(0)
                .bloomFilter();
        assertTrue(filter.length() > 250_000);
        WatchedInput input = new WatchedInput(input(file));
        assertEquals(List.of(), find(input, 1001));
        assertTrue(input.bytesRead.get() < 40_000, input.bytesRead::toString);

        Arrays.fill(file, (int) filter.offset() + 32, (int) filter.end(), (byte) 0);
        Exception refusal = assertThrows(ParquetReadException.class, () -> find(input(file), 1000));
        assertTrue(refusal.getMessage().contains("bloom filter"), refusal::toString);
    }

    @Test
    void theSealCostsNoRemoteRequest() throws IOException {
        assertEquals(1, readsToOpen(write(200_000, 20_000)));
        byte[] largeFooter = write(4000, 1);
        assertTrue(FuzzSeeds.footerBytes(largeFooter).length > 1 << 18);
        assertEquals(2, readsToOpen(largeFooter));
    }

    private static int readsToOpen(byte[] file) throws IOException {
        WatchedInput input = new WatchedInput(input(file));
        int[] reads = {0};
        input.remote = true;
        input.onRead = () -> reads[0]++;
        ParquetFileReader.open(input).close();
        return reads[0];
    }

    private static List<Map<String, Object>> rows(int count) {
        return LongStream.range(0, count)
                .mapToObj(i -> Map.<String, Object>of("id", 2 * i))
                .toList();
    }

    private static byte[] write(int count, int groupRows) throws IOException {
        WriterConfig.Builder config = WriterConfig.builder().bloomFilter(FieldPath.dotted("id"));
        return Inlay.bytes(
                SCHEMA, rows(count), config.rowGroupTargetRows(groupRows).build());
    }

    private static InputFile input(byte[] file) {
        return InputFile.of(ByteBuffer.wrap(file));
    }

    private static List<Map<String, Object>> find(InputFile file, long id) throws IOException {
        return Inlay.read(List.of(file), builder -> builder.filter(FilterPredicate.eq("id", id)));
    }

    private static int footerStart(byte[] file) {
        return file.length - 8 - FuzzSeeds.footerBytes(file).length;
    }

    private static FileMetaData decode(byte[] file) throws IOException {
        return Util.readFileMetaData(new ByteArrayInputStream(FuzzSeeds.footerBytes(file)));
    }

    private static byte[] encode(FileMetaData footer) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, out);
        return out.toByteArray();
    }

    /** Overwrites the file from where its footer starts. */
    private static byte[] withFooter(byte[] file, byte[] pages, FileMetaData footer) throws IOException {
        byte[] encoded = encode(footer);
        ByteSink out = new ByteSink();
        out.write(file, 0, footerStart(file));
        out.write(pages);
        out.write(encoded);
        out.writeInt(encoded.length);
        out.write(file, 0, 4);
        return out.toByteArray();
    }
}
