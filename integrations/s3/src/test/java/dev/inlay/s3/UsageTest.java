package dev.inlay.s3;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.document.DocumentWriter;
import dev.inlay.reader.ParquetFileReader;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.s3.S3Client;

/** The example in the docs. */
class UsageTest {
    @Test
    void writesAndReadsAPrefix() throws Exception {
        LocalS3 server = new LocalS3();
        S3Client client = server.client;
        String bucket = server.newBucket();

        S3Files files = S3Files.of(client, bucket);
        DocumentWriter.to(files.output("events/day=1/a.parquet"))
                .schema("message m { required int32 id; }")
                .write(List.of(Map.of("id", 7)));

        try (ParquetFileReader events = ParquetFileReader.openAll(files.list("events"))) {
            assertEquals(1, events.getFileMetaData().numRows());
        } finally {
            server.stop();
        }
    }
}
