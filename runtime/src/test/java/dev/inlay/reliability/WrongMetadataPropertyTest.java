package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.OffsetIndex;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever can be seen to be wrong in another writer's metadata, filters and skip equal a full scan. */
class WrongMetadataPropertyTest {
    private static final int ROWS = 600;
    private static final int KINDS = 15;

    private static byte[] sound;
    private static List<Map<String, Object>> all;

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (long id = 0; id < ROWS; id++) {
            Map<String, Object> row = new HashMap<>();
            row.put("id", id);
            row.put("tag", id % 7 == 0 ? null : "t" + (100 + id / 25));
            row.put("sizes", List.of(id, id + 1, id + 2).subList(0, (int) (id % 4)));
            rows.add(row);
        }
        Path file = ParquetJava.write(
                folder.resolve("sound.parquet"),
                "message m { required int64 id; optional binary tag (STRING);"
                        + " required group sizes (LIST) { repeated group list { required int64 element; } } }",
                rows,
                writer -> writer.withPageRowCountLimit(50)
                        .withMinRowCountForPageSizeCheck(10)
                        .withBloomFilterEnabled("id", true)
                        .withBloomFilterNDV("id", ROWS));
        sound = Files.readAllBytes(file);
        all = Inlay.read(sound);
        assertEquals(ParquetJava.read(file), all);
    }

    @Test
    void filtersAndSkipEqualAFullScan() throws IOException {
        for (int seed = 0; seed < 12 * KINDS; seed++) {
            Random random = new Random(seed * 7919L);
            InputFile file = corrupt(seed % KINDS, seed / KINDS % 3, random);
            String label = "seed " + seed;
            long id = random.nextInt(ROWS);
            String tag = "t" + (100 + id / 25);
            check(file, FilterPredicate.eq("id", id), row -> row.get("id").equals(id), label);
            check(file, FilterPredicate.gtEq("id", id), row -> (Long) row.get("id") >= id, label);
            check(file, FilterPredicate.eq("tag", tag), row -> tag.equals(row.get("tag")), label);
            check(file, FilterPredicate.isNull("tag"), row -> row.get("tag") == null, label);
            check(file, FilterPredicate.isNotNull("tag"), row -> row.get("tag") != null, label);
            assertEquals(
                    all.subList((int) id, ROWS),
                    Inlay.read(List.of(file), rows -> rows.skip(id).batchSize(16)),
                    label);
        }
    }

    @Test
    void aPlausibleLieIsFoundByTheCheckAndCanBeIgnored() throws IOException {
        Inlay.verifyMetadata(InputFile.of(ByteBuffer.wrap(sound)));
        InputFile file = corrupt(KINDS, 0, new Random(1));
        assertThrows(ParquetReadException.class, () -> Inlay.verifyMetadata(file));
        try (ParquetFileReader reader = ParquetFileReader.open(
                file, ReaderConfig.builder().ignoreStatistics(true).build())) {
            assertEquals(
                    all.subList(9, 10),
                    Inlay.drain(reader.buildRowReader()
                            .filter(FilterPredicate.eq("id", 9))
                            .build()));
        }
    }

    private static void check(
            InputFile file, FilterPredicate filter, Predicate<Map<String, Object>> oracle, String label)
            throws IOException {
        assertEquals(
                all.stream().filter(oracle).toList(), Inlay.read(List.of(file), rows -> rows.filter(filter)), label);
    }

    private static ByteArrayInputStream at(long offset) {
        return new ByteArrayInputStream(sound, (int) offset, sound.length);
    }

    private static InputFile corrupt(int kind, int column, Random random) throws IOException {
        byte[] bytes = sound.clone();
        int start = Footers.start(bytes);
        FileMetaData footer = Footers.read(bytes);
        RowGroup group = footer.row_groups.get(0);
        ColumnChunk chunk = group.columns.get(column);
        ColumnMetaData meta = chunk.meta_data;
        Statistics statistics = meta.statistics;
        OffsetIndex offsets = Util.readOffsetIndex(at(chunk.offset_index_offset));
        ColumnIndex bounds = Util.readColumnIndex(at(chunk.column_index_offset));
        List<PageLocation> pages = offsets.page_locations;
        int page = 1 + random.nextInt(pages.size() - 1);
        switch (kind) {
            case 0 -> statistics.setNull_count(meta.num_values + random.nextInt(2));
            case 1 -> {
                byte[] min = statistics.getMin_value();
                statistics.setMin_value(statistics.getMax_value()).setMax_value(min);
            }
            case 2 -> pages.get(page).first_row_index += random.nextBoolean() ? 1 + random.nextInt(30) : -9;
            case 3 -> pages.get(page).offset += 1 + random.nextInt(5);
            case 4 -> pages.remove(page);
            case 5 -> bounds.null_pages.add(false);
            case 6 -> bounds.null_counts.set(page, 50L);
            case 7 -> footer.num_rows = random.nextInt(2 * ROWS);
            case 8 -> group.num_rows = random.nextInt(2 * ROWS);
            case 9 -> meta.num_values = random.nextInt(ROWS);
            case 10 -> meta.setTotal_compressed_size(random.nextInt(200) - 100).setTotal_uncompressed_size(-1);
            case 11 -> {
                int filter = (int) group.columns.get(0).meta_data.bloom_filter_offset;
                Arrays.fill(bytes, filter + 20 * random.nextInt(2), start, (byte) 0);
            }
            case 12 -> pages.forEach(each -> each.first_row_index = each.first_row_index * 9 / 10);
            case 13 -> pages.subList(page, pages.size()).forEach(each -> each.first_row_index += 3);
            // Two errors that cancel out, around pages that each have the right number of rows.
            case 14 -> pages.subList(1, pages.size() - 1).forEach(each -> each.first_row_index += 3);
            default -> statistics.setMax_value(statistics.getMin_value());
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, start);
        // A large file's pages are not in memory, and so are screened in another way.
        // There, errors that cancel out show only in pages that are passed over.
        out.write(new byte[random.nextBoolean() && kind != 14 ? 200_000 : 0]);
        chunk.setOffset_index_offset(out.size());
        Util.writeOffsetIndex(offsets, out);
        chunk.setOffset_index_length((int) (out.size() - chunk.offset_index_offset))
                .setColumn_index_offset(out.size());
        Util.writeColumnIndex(bounds, out);
        chunk.setColumn_index_length((int) (out.size() - chunk.column_index_offset));
        return Footers.finish(out, footer);
    }
}
