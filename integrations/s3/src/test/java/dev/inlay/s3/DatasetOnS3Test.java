package dev.inlay.s3;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.SchemaIncompatibleException;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.reader.RowReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.writer.ConflictException;
import dev.inlay.writer.DatasetWriter;
import dev.inlay.writer.DatasetWriter.ExistingData;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.s3.model.CompleteMultipartUploadRequest;
import software.amazon.awssdk.services.s3.model.DeleteObjectRequest;
import software.amazon.awssdk.services.s3.model.UploadPartRequest;

class DatasetOnS3Test {
    private static LocalS3 s3;

    private final String bucket = s3.newBucket();
    private final S3Files files = S3Files.of(s3.client, bucket);

    @BeforeAll
    static void start() throws Exception {
        s3 = new LocalS3();
    }

    @AfterAll
    static void stop() throws Exception {
        s3.stop();
    }

    private DatasetWriter.Builder<Integer> dataset(ExistingData mode) {
        FileSchema schema = FileSchema.parse("message m { required int32 id; required int32 odd; }");
        return DatasetWriter.<Integer>to(files, "d", schema, (row, id) -> {
                    row.setInt(0, id);
                    row.setInt(1, id % 2);
                })
                .partitionBy("odd")
                .maxFileRows(1)
                .existingData(mode);
    }

    private List<Integer> ids(String prefix) throws IOException {
        List<Integer> ids = new ArrayList<>();
        try (ParquetFileReader file = ParquetFileReader.openAll(files.list(prefix));
                RowReader rows = file.rowReader()) {
            while (rows.hasNext()) {
                rows.next();
                ids.add(rows.getInt("id"));
            }
        }
        return ids;
    }

    @Test
    void appendsInOrderAndRefusesWhatIsNotSafe() throws IOException {
        dataset(ExistingData.REFUSE).writeAll(List.of());
        assertEquals(List.of(), ids("d"));
        dataset(ExistingData.REFUSE).writeAll(List.of(1, 2, 3));
        dataset(ExistingData.APPEND).writeAll(List.of(4, 5));
        assertThrows(FileAlreadyExistsException.class, dataset(ExistingData.REFUSE)::open);
        assertThrows(IllegalArgumentException.class, dataset(ExistingData.REPLACE_ALL)::open);
        assertThrows(IllegalArgumentException.class, dataset(ExistingData.REPLACE_PARTITIONS)::open);
        assertThrows(
                SchemaIncompatibleException.class, dataset(ExistingData.APPEND).partitionBy("id")::open);
        assertEquals(List.of(2, 4, 1, 3, 5), ids("d"));
        assertEquals(5, files.files("d").size());
    }

    @Test
    void filesUploadUnseenBeforeTheCommit() throws IOException {
        DatasetWriter<Integer> writer = dataset(ExistingData.REFUSE).open();
        for (int id = 0; id < 12; id++) {
            writer.write(id);
        }
        assertTrue(s3.count(UploadPartRequest.class) > 0);
        assertEquals(0, files.files("d").size());
        writer.abort();
        s3.assertEmpty(bucket);
    }

    @Test
    void theSecondOfTwoFirstWritersPublishesNothing() throws IOException {
        DatasetWriter<Integer> late = dataset(ExistingData.REFUSE).open();
        late.write(1);
        dataset(ExistingData.REFUSE).writeAll(List.of(2));
        assertThrows(ConflictException.class, late::commit);
        assertEquals(List.of(2), ids("d"));
        assertEquals(1, files.files("d").size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCommitThatStopsHalfwayShowsNoRow(boolean cannotTidy) throws IOException {
        dataset(ExistingData.APPEND).writeAll(List.of(1));
        AtomicInteger completions = new AtomicInteger();
        s3.beforeRequest = request -> {
            if ((request instanceof CompleteMultipartUploadRequest && completions.incrementAndGet() > 2)
                    || (request instanceof DeleteObjectRequest && cannotTidy)) {
                throw SdkClientException.create("cable cut");
            }
        };
        assertThrows(IOException.class, () -> dataset(ExistingData.APPEND).writeAll(List.of(3, 5, 7)));
        s3.reset();
        assertEquals(cannotTidy ? 4 : 1, files.files("d").size());
        assertEquals(List.of(1), ids("d"));
        assertEquals(List.of(1), ids("d/odd=1"));
        dataset(ExistingData.APPEND).writeAll(List.of(9));
        assertEquals(List.of(1, 9), ids("d"));
    }
}
