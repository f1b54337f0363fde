package dev.inlay.processor.release;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.processor.release.FirstRelease.Reading;
import dev.inlay.processor.release.FirstRelease.Sale;
import dev.inlay.processor.release.FirstRelease.Scalars;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every value that 0.1.0 wrote is still read. */
class FirstReleaseTest {
    private static final Path FILES = Path.of("src/test/resources/releases/0.1.0");

    @ParameterizedTest
    @ValueSource(strings = {"UNCOMPRESSED", "SNAPPY", "GZIP", "LZO", "LZ4", "ZSTD", "LZ4_RAW"})
    void eachCodecInBothPageVersions(String codec) throws IOException {
        assertEquals(FirstRelease.READINGS, ReadingReader.readAll(FILES.resolve(codec + "-v1.parquet")));
        assertEquals(FirstRelease.READINGS, ReadingReader.readAll(FILES.resolve(codec + "-v2.parquet")));
    }

    @Test
    void bloomFiltersAndBoundsLoseNoRow() throws IOException {
        Path file = FILES.resolve("ZSTD-v1.parquet");
        for (Reading reading : FirstRelease.READINGS) {
            assertEquals(
                    List.of(reading),
                    ReadingReader.from(file)
                            .where(ReadingSchema.id().eq(reading.id()))
                            .readAll());
        }
        assertEquals(
                FirstRelease.READINGS.stream()
                        .filter(reading -> "Ålesund 3".equals(reading.station()))
                        .toList(),
                ReadingReader.from(file)
                        .where(ReadingSchema.station().eq("Ålesund 3"))
                        .readAll());
    }

    @Test
    void scalars() throws Exception {
        assertArrayEquals(
                components(FirstRelease.SCALARS), components(ScalarsReader.readAll(FILES.resolve("scalars.parquet"))));
    }

    @Test
    void nesting() throws IOException {
        assertEquals(FirstRelease.ROUTES, RouteReader.readAll(FILES.resolve("nested-v1.parquet")));
        assertEquals(FirstRelease.ROUTES, RouteReader.readAll(FILES.resolve("nested-v2.parquet")));
    }

    @Test
    void fileReferences() throws IOException {
        assertEquals(FirstRelease.ATTACHMENTS, AttachmentReader.readAll(FILES.resolve("file.parquet")));
    }

    @Test
    void durationsAreInTheUnitOfTheRecord() throws IOException {
        assertEquals(FirstRelease.SPANS, SpansReader.readAll(FILES.resolve("durations.parquet")));
    }

    @Test
    void aFileWithNoRows() throws IOException {
        assertEquals(List.of(), SaleReader.readAll(FILES.resolve("no-rows.parquet")));
    }

    @Test
    void partitionedFolders() throws IOException {
        assertEquals(FirstRelease.SALES, salesById("sales"));
    }

    @Test
    void anEmptyPartitionValueIsNotNull() throws IOException {
        assertEquals(FirstRelease.SALES_WITH_EMPTY_COUNTRY, salesById("empty-value"));
    }

    private static List<Sale> salesById(String folder) throws IOException {
        return SaleReader.readAll(FILES.resolve(folder)).stream()
                .sorted(Comparator.comparingInt(Sale::id))
                .toList();
    }

    /** A record's own equals compares arrays by identity. */
    private static Object[] components(List<Scalars> rows) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (Scalars row : rows) {
            for (RecordComponent component : Scalars.class.getRecordComponents()) {
                values.add(component.getAccessor().invoke(row));
            }
        }
        return values.toArray();
    }
}
