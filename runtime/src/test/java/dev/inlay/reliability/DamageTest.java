package dev.inlay.reliability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.internal.dremel.Field;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.FileMetaData;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.testing.Corpus;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.Plain;
import dev.inlay.testing.RandomRows;
import dev.inlay.testing.RandomSchemas;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Changes one bit of a file, or cuts it short, under a small heap. The read is refused, or it is right. */
public class DamageTest {
    @Test
    @Timeout(300)
    void damageIsNeverAWrongValueOrARawException() throws Exception {
        assertEquals("1500 with CRCs, 1500 without", ChildJvm.run(ChildJvm.command("128m", DamageTest.class, 1500)));
    }

    @Test
    @Tag("slow")
    @Timeout(1200)
    void manyMoreCases() throws Exception {
        assertEquals(
                "40000 with CRCs, 40000 without", ChildJvm.run(ChildJvm.command("128m", DamageTest.class, 40_000)));
    }

    @Test
    void noBitAfterThePagesLosesARowOrChangesTheMetadata() throws IOException {
        List<Map<String, Object>> rows = LongStream.range(0, 24)
                .mapToObj(i -> Map.<String, Object>of("id", 7 * i))
                .toList();
        WriterConfig config = WriterConfig.builder()
                .bloomFilter(FieldPath.dotted("id"))
                .pageTargetRows(12)
                .build();
        byte[] file = Inlay.bytes(FileSchema.parse("message m { required int64 id; }"), rows, config);
        ColumnChunk chunk =
                FuzzSeeds.footer(file).metaData().rowGroups().get(0).columns().get(0);
        List<Object> right = lookUp(file, rows);
        assertEquals(rows, right.subList(0, rows.size()));
        for (int bit = 8 * (int) chunk.bloomFilter().offset(); bit < 8 * file.length; bit++) {
            byte[] changed = file.clone();
            changed[bit / 8] ^= (byte) (1 << bit % 8);
            List<Object> found = lookUp(changed, rows);
            if (found != null) {
                assertEquals(right, found, "bit " + bit);
            }
        }
    }

    /** Returns each row as a filter finds it, and then what the footer says; or null for a refusal. */
    private static List<Object> lookUp(byte[] file, List<Map<String, Object>> rows) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(ByteBuffer.wrap(file)))) {
            List<Object> found = new ArrayList<>();
            for (Map<String, Object> row : rows) {
                found.addAll(Inlay.drain(reader.buildRowReader()
                        .filter(FilterPredicate.eq("id", row.get("id")))
                        .build()));
            }
            FileMetaData footer = reader.getFileMetaData();
            found.addAll(List.of(reader.getFileSchema(), footer.version(), footer.numRows(), footer.createdBy()));
            return found;
        } catch (ParquetReadException refusal) {
            return null;
        }
    }

    public static void main(String[] args) throws IOException {
        int cases = Integer.parseInt(args[0]);
        List<byte[]> ours = new ArrayList<>();
        for (int seed = 0; seed < 16; seed++) {
            Random random = new Random(seed);
            FileSchema schema = seed == 0 ? RandomSchemas.EVERY_TYPE : RandomSchemas.next(random, seed % 4);
            WriterConfig config = seed % 2 == 0
                    ? WriterConfig.defaults()
                    : Inlay.randomConfig(random, schema).build();
            ours.add(Inlay.bytes(schema, RandomRows.next(random, schema, 150), config));
        }
        List<List<Map<String, Object>>> right = new ArrayList<>();
        for (byte[] file : ours) {
            right.add(read(file, true));
        }
        List<byte[]> unprotected = new ArrayList<>(ours);
        for (Path file : Corpus.everydayFiles()) {
            unprotected.add(Files.readAllBytes(file));
        }
        Random random = new Random(0);
        for (int i = 0; i < cases; i++) {
            List<Map<String, Object>> rows = read(damage(ours.get(i % ours.size()), random), true);
            if (rows != null) {
                Plain.assertSameRows(right.get(i % ours.size()), rows, "case " + i);
            }
            read(damage(unprotected.get(i % unprotected.size()), random), false);
        }
        System.out.println(cases + " with CRCs, " + cases + " without");
    }

    private static byte[] damage(byte[] file, Random random) {
        if (random.nextInt(20) == 0) {
            return Arrays.copyOf(file, random.nextInt(file.length));
        }
        byte[] changed = file.clone();
        int footer = FuzzSeeds.footerBytes(file).length + 8;
        changed[
                        random.nextInt(4) == 0
                                ? file.length - 1 - random.nextInt(footer)
                                : random.nextInt(file.length - footer)] ^=
                (byte) (1 << random.nextInt(8));
        return changed;
    }

    /** Looks a column's first value up, which takes its bloom filter if it has one. */
    private static List<Map<String, Object>> equalToSome(
            ParquetFileReader reader, Field column, List<Map<String, Object>> rows) throws IOException {
        Object value = rows.get(0).get(column.name);
        return value instanceof Number || value instanceof String
                ? Inlay.drain(reader.buildRowReader()
                        .filter(FilterPredicate.eq(List.of(column.name), value))
                        .build())
                : List.of();
    }

    /** Returns null for a refusal. Half the rows are read again through a filter and a skip, which use the indexes. */
    private static List<Map<String, Object>> read(byte[] file, boolean verify) throws IOException {
        ReaderConfig config = ReaderConfig.builder().verifyChecksums(verify).build();
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(ByteBuffer.wrap(file)), config)) {
            List<Map<String, Object>> rows = Inlay.drain(reader.rowReader());
            if (!rows.isEmpty() && !rows.get(0).isEmpty()) {
                List<String> first =
                        List.of(reader.getFileSchema().getFields().get(0).name());
                if (Field.root(reader.getFileSchema()).find(FieldPath.of(first)).size() == 1) {
                    rows.addAll(Inlay.drain(reader.buildRowReader()
                            .filter(FilterPredicate.isNotNull(first))
                            .skip(rows.size() / 2)
                            .build()));
                }
            }
            for (Field field : rows.isEmpty() ? List.<Field>of() : Field.root(reader.getFileSchema()).children) {
                if (verify && field.isLeaf()) {
                    rows.addAll(equalToSome(reader, field, rows));
                }
            }
            return rows;
        } catch (ParquetReadException refusal) {
            assertTrue(refusal.getMessage().contains("<buffer>"), refusal::toString);
            return null;
        }
    }
}
