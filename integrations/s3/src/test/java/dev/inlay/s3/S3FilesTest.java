package dev.inlay.s3;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ChecksumAlgorithm;
import software.amazon.awssdk.services.s3.model.CompleteMultipartUploadRequest;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.CreateMultipartUploadRequest;
import software.amazon.awssdk.services.s3.model.UploadPartRequest;

/** The files by themselves, as bytes. */
class S3FilesTest {
    private static final int PART = 8 << 20;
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

    @ParameterizedTest
    @ValueSource(ints = {0, 1, PART, PART + 1})
    void bytesRoundTripAroundThePartSize(int size) throws IOException {
        byte[] bytes = put("a", size);
        assertEquals(size > PART ? 2 : 0, s3.count(UploadPartRequest.class));
        assertArrayEquals(
                bytes,
                s3.client.getObjectAsBytes(get -> get.bucket(bucket).key("a")).asByteArray());
        try (InputFile.Handle handle = files.input("a").open()) {
            assertEquals(size, handle.length());
            assertArrayEquals(bytes, read(handle, 0, size));
            assertThrows(EOFException.class, () -> read(handle, 1, size));
        }
    }

    @ParameterizedTest
    @EnumSource(RequestChecksumCalculation.class)
    void anUploadNamesItsChecksumAndRepeatsThoseOfItsParts(RequestChecksumCalculation setting) throws IOException {
        try (S3Client client = s3.client("test", setting)) {
            OutputFile.Draft draft = S3Files.of(client, bucket).output("a").create();
            draft.write(new byte[PART], 0, PART);
            draft.write("123456789".getBytes(StandardCharsets.US_ASCII), 0, 9);
            draft.publish();
        }
        assertEquals(ChecksumAlgorithm.CRC32, ((CreateMultipartUploadRequest) s3.requests.get(0)).checksumAlgorithm());
        List<String> sent = s3.requests.subList(1, 3).stream()
                .map(request -> ((UploadPartRequest) request).checksumCRC32())
                .toList();
        // The standard check value of CRC-32, CBF43926.
        assertEquals("y/Q5Jg==", sent.get(1));
        assertEquals(
                sent,
                ((CompleteMultipartUploadRequest) s3.requests.get(3))
                        .multipartUpload().parts().stream()
                                .map(CompletedPart::checksumCRC32)
                                .toList());
        assertEquals(
                PART + 9,
                s3.client.headObject(head -> head.bucket(bucket).key("a")).contentLength());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, PART + 1})
    void aWriterThatIsOnlyClosedReplacesNothing(int size) throws IOException {
        OutputFile.Draft first = files.output("a").create();
        OutputFile.Draft second = files.output("a").create();
        first.write(new byte[size], 0, size);
        second.write(new byte[size + 1], 0, size + 1);

        first.publishIfAbsent();
        assertEquals(
                "*",
                s3.requests
                        .get(s3.requests.size() - 1)
                        .getValueForField("IfNoneMatch", String.class)
                        .orElseThrow());
        assertThrows(FileAlreadyExistsException.class, second::publishIfAbsent);
        second.discard();

        assertEquals(
                size, s3.client.headObject(head -> head.bucket(bucket).key("a")).contentLength());
    }

    @Test
    void readsAnyRange() throws IOException {
        byte[] bytes = put("a", 600_000);
        Random random = new Random(2);
        try (InputFile.Handle handle = files.input("a").open()) {
            for (int i = 0; i < 30; i++) {
                int from = random.nextInt(bytes.length);
                int to = from + random.nextInt(bytes.length - from + 1);
                assertArrayEquals(Arrays.copyOfRange(bytes, from, to), read(handle, from, to - from));
            }
        }
    }

    @Test
    void partsStayWithinTheLimitsOfS3() {
        long[] sizes = IntStream.range(0, S3Output.MAX_PARTS)
                .mapToLong(S3Output::partBytes)
                .toArray();
        assertTrue(Arrays.stream(sizes).allMatch(size -> size >= 5L << 20 && size <= 5L << 30));
        assertTrue(Arrays.stream(sizes).sum() >= 5L << 40);
    }

    @Test
    void aFailedCompletionLeavesNothingEvenOnAnInterruptedThread() throws IOException {
        s3.beforeRequest = request -> {
            if (request instanceof CompleteMultipartUploadRequest) {
                throw SdkClientException.create("cable cut");
            }
        };
        OutputFile.Draft draft = files.output("a").create();
        draft.write(new byte[PART + 1], 0, PART + 1);
        assertThrows(IOException.class, draft::publish);
        assertEquals(
                1,
                s3.client
                        .listMultipartUploads(list -> list.bucket(bucket))
                        .uploads()
                        .size());

        Thread.currentThread().interrupt();
        draft.discard();
        assertTrue(Thread.interrupted());
        s3.assertEmpty(bucket);
    }

    @Test
    void aReplacedObjectIsAnErrorForEveryHandle() throws IOException {
        put("d/a", 600_000);
        InputFile listed = files.list("d").get(0);
        InputFile file = files.input("d/a");
        try (InputFile.Handle handle = file.open()) {
            byte[] fresh = put("d/a", 600_001);
            for (IOException failure : List.of(
                    assertThrows(IOException.class, () -> read(handle, 0, 10)),
                    assertThrows(IOException.class, file::open),
                    assertThrows(IOException.class, listed::open))) {
                assertTrue(
                        failure.getMessage().startsWith(file.name() + ": the object was replaced"),
                        failure.getMessage());
            }
            assertArrayEquals(fresh, read(files.input("d/a").open(), 0, fresh.length));
        }
    }

    @Test
    void aReplyThatBreaksOffIsAskedForAgain() throws IOException {
        byte[] bytes = put("a", 600_000);
        try (InputFile.Handle handle = files.input("a").open()) {
            s3.requests.clear();
            s3.replyBody = body -> new FilterInputStream(body) {
                @Override
                public int read(byte[] target, int offset, int length) throws IOException {
                    s3.reset();
                    throw new IOException("Connection reset");
                }
            };
            assertArrayEquals(Arrays.copyOf(bytes, 1000), read(handle, 0, 1000));
            assertEquals(2, s3.requests.size());
        }
    }

    @Test
    void listsByTheRulesOfAFolder() throws IOException {
        for (String key : List.of("d/k=a%2Fb+c ø/1", "d/k=/0", "d/_SUCCESS", "d/_temporary/0", "d/empty/", "d2/0")) {
            put(key, key.endsWith("/") ? 0 : 1);
        }
        for (String prefix : List.of("d", "d/")) {
            List<InputFile> listed = files.list(prefix);
            assertEquals(
                    List.of(Map.of("k", ""), Map.of("k", "a/b+c ø")),
                    listed.stream().map(InputFile::partitionValues).toList());
            assertEquals(1, listed.get(1).open().length());
        }
        assertEquals(3, files.list("").size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"_delta_log/0.json", ".hoodie/a", "_spark_metadata/0", "metadata/v1.metadata.json"})
    void aTableWithALogIsRefusedFromAnyPrefixInIt(String log) throws IOException {
        for (String key : List.of("t/" + log, "t/data/k=1/0", "t2/data/0")) {
            put(key, 1);
        }
        for (String prefix : List.of("t", "t/data", "t/data/k=1/")) {
            String message = assertThrows(ParquetReadException.class, () -> files.list(prefix))
                    .getMessage();
            assertTrue(message.contains("current files"), message);
        }
        assertEquals(1, files.list("t2/data").size());
    }

    @Test
    void failuresAreThoseOfLocalFiles() throws IOException {
        assertEquals(
                "s3://" + bucket + "/absent",
                assertThrows(NoSuchFileException.class, files.input("absent")::open)
                        .getFile());
        assertThrows(NoSuchFileException.class, () -> files.list("absent"));
        put("a", 1);
        try (S3Client mistyped = s3.client("wrong")) {
            assertThrows(
                    AccessDeniedException.class, S3Files.of(mistyped, bucket).input("a")::open);
        }
    }

    private byte[] put(String key, int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        OutputFile.Draft draft = files.output(key).create();
        for (int at = 0; at < size; at += 700_001) {
            draft.write(bytes, at, Math.min(700_001, size - at));
        }
        draft.publish();
        return bytes;
    }

    private static byte[] read(InputFile.Handle handle, long position, int length) throws IOException {
        byte[] target = new byte[3 + length];
        handle.read(position, target, 3, length);
        return Arrays.copyOfRange(target, 3, target.length);
    }
}
