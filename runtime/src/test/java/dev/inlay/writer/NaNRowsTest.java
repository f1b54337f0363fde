package dev.inlay.writer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.inlay.InputFile;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.RowGroup;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FieldPath;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.HadoopParquetConfiguration;
import org.apache.parquet.filter2.compat.FilterCompat;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.io.LocalInputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Engines that take NaN for the greatest number must find its rows. Only the second of three row groups has one. */
class NaNRowsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"float x", "double x", "fixed_len_byte_array(2) x (FLOAT16)"})
    void onlyAChunkWithNaNGoesWithoutBounds(String column) throws IOException {
        Path file = write(column, row -> row == 150 ? Float.NaN : row % 50);
        try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
            List<RowGroup> groups = reader.getFileMetaData().rowGroups();
            ColumnChunk mixed = groups.get(1).columns().get(0);
            assertNull(mixed.statistics().minValue());
            assertNull(mixed.statistics().maxValue());
            assertNull(mixed.columnIndex());
            assertEquals(1, mixed.statistics().nanCount());
            assertNotNull(groups.get(2).columns().get(0).statistics().maxValue());
            assertNotNull(groups.get(2).columns().get(0).columnIndex());
        }
        assertEquals(List.of("1"), DuckDb.texts("SELECT count(*) FROM %s WHERE x > 100", file));
    }

    @Test
    void parquetJavaFindsANaNOfAnyBits() throws IOException {
        double negative = Double.longBitsToDouble(0xfff8_0000_0000_0000L);
        Path doubles = write("double x", row -> row == 150 ? negative : row % 50);
        assertEquals(100, rowsKept(doubles, FilterApi.gt(FilterApi.doubleColumn("x"), 100.0)));
        assertEquals(100, rowsKept(doubles, FilterApi.eq(FilterApi.doubleColumn("x"), Double.NaN)));
        Path floats = write("float x", row -> row == 150 ? Float.intBitsToFloat(0xffc0_0001) : row % 50);
        assertEquals(100, rowsKept(floats, FilterApi.eq(FilterApi.floatColumn("x"), Float.NaN)));
    }

    private Path write(String column, IntFunction<Object> value) throws IOException {
        return Inlay.write(
                folder.resolve(column.substring(0, 3) + ".parquet"),
                "message m { required " + column + "; }",
                IntStream.range(0, 300)
                        .mapToObj(row -> Map.of("x", value.apply(row)))
                        .toList(),
                WriterConfig.builder()
                        .rowGroupTargetRows(100)
                        .pageTargetRows(10)
                        .bloomFilter(FieldPath.dotted("x"))
                        .build());
    }

    private static long rowsKept(Path file, FilterPredicate filter) throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(
                        new HadoopParquetConfiguration(new Configuration(false)))
                .withRecordFilter(FilterCompat.get(filter))
                .build();
        try (var reader = org.apache.parquet.hadoop.ParquetFileReader.open(new LocalInputFile(file), options)) {
            return reader.getFilteredRecordCount();
        }
    }
}
