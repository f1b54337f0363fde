package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.column;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.OutputFile;
import dev.inlay.contract.Scalar;
import dev.inlay.document.DocumentReader;
import dev.inlay.filter.FilterPredicate;
import dev.inlay.record.RecordReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.ChildJvm;
import dev.inlay.writer.ParquetFileWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads of 4,000 values of 200 KB, in a heap of 64 MB. */
public class LargeValuesTest {
    private static final int ROWS = 4000;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"distinct | [7, 3990] [7, 3990] [3990]", "repeated | 16000 values", "mostly | 16000 values"})
    void fitSixtyFourMegabytes(String values, String expected, @TempDir Path folder) throws Exception {
        assertEquals(
                expected, ChildJvm.run(ChildJvm.command("64m", LargeValuesTest.class, values, folder.resolve("f"))));
    }

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args[1]);
        // A chunk whose values mostly repeat gives up its dictionary near its end.
        IntUnaryOperator seeds =
                row -> args[0].equals("distinct") || (args[0].equals("mostly") && row > 3900) ? row : 0;
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(path), FileSchema.parse("message m { required int32 id; required binary blob; }"))) {
            for (int row = 0; row < ROWS; row++) {
                writer.rowWriter().writeRow(row, (to, id) -> to.setInt(0, id).setBinary(1, blob(seeds.applyAsInt(id))));
            }
        }
        System.out.println(
                args[0].equals("distinct")
                        ? ids(path, FilterPredicate.in("id", 7, 3990)) + " "
                                + ids(path, FilterPredicate.in("blob", blob(7), blob(3990))) + " "
                                + ids(path, FilterPredicate.isNull("blob").or(FilterPredicate.eq("blob", blob(3990))))
                        : readEveryWay(path, seeds) + " values");
    }

    /** The seed is at the end, where no statistics show it. */
    private static byte[] blob(int seed) {
        return ByteBuffer.allocate(200_000).putInt(199_996, seed).array();
    }

    private static List<Integer> ids(Path path, FilterPredicate filter) throws IOException {
        List<Integer> ids = new ArrayList<>();
        try (ParquetFileReader file = ParquetFileReader.open(path)) {
            for (RowReader rows = file.buildRowReader().filter(filter).build(); rows.hasNext(); ) {
                rows.next();
                ids.add(rows.getInt(0));
                assertArrayEquals(blob(rows.getInt(0)), rows.getBinary(1));
            }
        }
        return ids;
    }

    private static int readEveryWay(Path path, IntUnaryOperator seeds) throws IOException {
        int[] seen = {0};
        Consumer<Object> check = value -> assertArrayEquals(blob(seeds.applyAsInt(seen[0]++ % ROWS)), (byte[]) value);
        try (RecordReader<List<Object>> records =
                QuirkRecords.record(column("blob", Scalar.BYTES)).from(path).open()) {
            records.forEach(record -> check.accept(record.get(0)));
        }
        try (ParquetFileReader file = ParquetFileReader.open(path)) {
            for (RowReader rows = file.rowReader(); rows.hasNext(); check.accept(rows.getBinary(1))) {
                rows.next();
            }
            for (ColumnReader column = file.columnReader("blob"); column.nextBatch(); ) {
                for (int slot = 0; slot < column.getValueCount(); slot++) {
                    check.accept(Arrays.copyOfRange(
                            column.getBinaryValues(), column.getBinaryStarts()[slot], column.getBinaryEnds()[slot]));
                }
            }
        }
        try (DocumentReader documents = DocumentReader.open(path)) {
            for (Map<String, Object> document : documents) {
                check.accept(document.get("blob"));
            }
        }
        return seen[0];
    }
}
