package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.assertRefused;
import static dev.inlay.reader.QuirkRecords.column;
import static dev.inlay.reader.QuirkRecords.record;
import static dev.inlay.reader.QuirkRecords.struct;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.contract.Scalar;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fields that were renamed but kept their ids. */
class FieldIdsTest {
    @TempDir
    Path folder;

    @Test
    void fieldIdsDecide() throws IOException {
        Path file = folder.resolve("a.parquet");
        var schema = FileSchema.parse(
                "message m { required int32 price = 2; required group old = 5 { required int32 a = 6; } }");
        try (var writer = ParquetFileWriter.create(OutputFile.of(file), schema)) {
            writer.rowWriter().writeRow(row -> row.setInt("price", 9).setStruct("old", old -> old.setInt("a", 3)));
        }
        var renamed = record(
                column("listPrice", Scalar.INT).fieldId(2),
                column("price", Scalar.INT).fieldId(4).ifMissing(),
                column("box", struct(column("b", Scalar.INT).fieldId(6))).fieldId(5));
        var filter = FilterPredicate.eq("listPrice", 9)
                .and(FilterPredicate.isNull("price"))
                .and(FilterPredicate.eq("box.b", 3));
        assertEquals(
                "[[9, null, [3]]]", renamed.from(file).where(filter).readAll().toString());
        assertRefused(
                "field id 2",
                () -> record(column("price", Scalar.INT).fieldId(4)).from(file).readAll());
    }

    @Test
    void fieldIdsDecideBetweenFiles() throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (String fields : List.of("a = 1; required int32 b = 2", "b = 1; required int32 a = 2")) {
            Path file = folder.resolve(files.size() + ".parquet");
            var schema = FileSchema.parse("message m { required int32 " + fields + "; }");
            try (var writer = ParquetFileWriter.create(OutputFile.of(file), schema)) {
                writer.rowWriter().writeRow(row -> row.setInt(0, 10).setInt(1, 20));
            }
            files.add(InputFile.of(file));
        }
        try (ParquetFileReader all = ParquetFileReader.openAll(files)) {
            RowReader rows = all.rowReader();
            rows.next();
            rows.next();
            assertEquals(List.of(10, 20), List.of(rows.getInt("a"), rows.getInt("b")));
        }
    }
}
