package dev.inlay.reliability;

import static org.apache.parquet.format.FieldRepetitionType.OPTIONAL;
import static org.apache.parquet.format.FieldRepetitionType.REPEATED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.ColumnProjection;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.ParquetJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Oddities of a footer that decoding can do without. */
class OddFooterTest {
    private static final List<Map<String, Object>> ROWS =
            List.of(Map.of("id", 1L, "size", 10L), Map.of("id", 2L, "size", 20L));

    private static byte[] sound;

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        sound = Files.readAllBytes(ParquetJava.write(
                folder.resolve("sound.parquet"),
                "message m { required int64 id; required int64 size; }",
                ROWS,
                writer -> writer.withPageRowCountLimit(50)));
    }

    private static void assertUnharmed(Consumer<FileMetaData> change) throws IOException {
        List<InputFile> file = List.of(Footers.edit(sound, change));
        assertEquals(ROWS, Inlay.read(file, rows -> {}));
        assertEquals(ROWS.subList(1, 2), Inlay.read(file, rows -> rows.filter(FilterPredicate.eq("size", 20))));
        assertEquals(ROWS.subList(1, 2), Inlay.read(file, rows -> rows.skip(1)));
    }

    @Test
    void aTotalMayBeStaleInEitherDirection() throws IOException {
        for (long total : new long[] {-1, 0, 1, 3, Long.MAX_VALUE}) {
            assertUnharmed(footer -> footer.num_rows = total);
        }
    }

    @Test
    void emptyGroupsMayBeNested() throws IOException {
        assertUnharmed(footer -> {
            footer.schema.get(0).num_children++;
            footer.schema.addAll(
                    2,
                    List.of(
                            new SchemaElement("marks")
                                    .setRepetition_type(OPTIONAL)
                                    .setConverted_type(ConvertedType.LIST)
                                    .setNum_children(1),
                            new SchemaElement("list")
                                    .setRepetition_type(REPEATED)
                                    .setNum_children(1),
                            new SchemaElement("element")
                                    .setRepetition_type(OPTIONAL)
                                    .setNum_children(0)));
        });
    }

    @Test
    void aRowGroupWithoutRowsNeedsNoChunks() throws IOException {
        assertUnharmed(footer -> footer.row_groups.add(0, new RowGroup(List.of(), 0, 0)));
        assertUnharmed(footer -> {
            RowGroup empty = footer.row_groups.get(0).deepCopy().setNum_rows(0);
            for (ColumnChunk chunk : empty.columns) {
                chunk.meta_data.setNum_values(0).setData_page_offset(0).setDictionary_page_offset(0);
            }
            footer.row_groups.add(0, empty);
        });
    }

    @Test
    void boundsMeanNothingUnderAnAnnotationThatIsNotUnderstood() throws IOException {
        assertUnharmed(footer -> {
            footer.schema.get(2).setConverted_type(ConvertedType.BSON);
            Statistics bounds = footer.row_groups.get(0).columns.get(1).meta_data.statistics;
            bounds.setMax_value(bounds.getMin_value()).setMax(bounds.getMin_value());
        });
    }

    @Test
    void anImpossibleColumnSparesTheOthers() throws IOException {
        for (Consumer<SchemaElement> change : List.<Consumer<SchemaElement>>of(
                size -> size.setType(Type.FIXED_LEN_BYTE_ARRAY).setType_length(-1),
                size -> size.setConverted_type(ConvertedType.DECIMAL)
                        .setPrecision(9)
                        .setScale(-2))) {
            List<InputFile> file = List.of(Footers.edit(sound, footer -> change.accept(footer.schema.get(2))));
            assertEquals(
                    List.of(Map.of("id", 1L), Map.of("id", 2L)),
                    Inlay.read(file, rows -> rows.projection(ColumnProjection.columns("id"))));
            String message = assertThrows(ParquetReadException.class, () -> Inlay.read(file, rows -> {}))
                    .getMessage();
            assertTrue(message.contains("column size"), message);
        }
    }
}
