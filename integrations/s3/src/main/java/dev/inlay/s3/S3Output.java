package dev.inlay.s3;

import dev.inlay.OutputFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.HttpStatusCode;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.ChecksumAlgorithm;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.NoSuchUploadException;

/** Writes an object of one part by a single request, and a larger one by a multipart upload. */
record S3Output(Location location) implements OutputFile {
    static final int MAX_PARTS = 10_000;
    private static final int PRECONDITION_FAILED = 412;
    private static final String CONTENT_TYPE = "application/vnd.apache.parquet";

    @Override
    public String name() {
        return location.name();
    }

    @Override
    public Draft create() {
        return new Upload(location.client(), location.bucket(), location.key());
    }

    /** Parts start small, to hold little heap, and double up to 1 GiB, so that 10,000 of them exceed 5 TiB. */
    static int partBytes(int partsBefore) {
        return (8 << 20) << Math.min(partsBefore / 500, 7);
    }

    private final class Upload implements Draft {
        private final S3Client client;
        private final String bucket;
        private final String key;
        private final List<CompletedPart> parts = new ArrayList<>();
        private byte[] buffer = new byte[0];
        private int buffered;
        private byte[] sent = new byte[0];
        private int started;
        private @Nullable FutureTask<CompletedPart> sending;
        private @Nullable String uploadId;

        Upload(S3Client client, String bucket, String key) {
            this.client = client;
            this.bucket = bucket;
            this.key = key;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; ) {
                // A full part waits for more bytes, so that the last one is never empty.
                if (buffered == partBytes(started)) {
                    startPart();
                }
                int limit = partBytes(started);
                int count = Math.min(length - done, limit - buffered);
                if (buffered + count > buffer.length) {
                    buffer = Arrays.copyOf(buffer, (int) Math.min(limit, 2L * (buffered + count)));
                }
                System.arraycopy(bytes, offset + done, buffer, buffered, count);
                buffered += count;
                done += count;
            }
        }

        /** Sends the buffer on another thread, once the part before it has arrived, and fills that one's buffer next. */
        private void startPart() throws IOException {
            int number = ++started;
            if (number > MAX_PARTS) {
                throw new IOException(name() + " needs more than S3's " + MAX_PARTS + " parts; write several files");
            }
            awaitPart();
            try {
                if (uploadId == null) {
                    uploadId = client.createMultipartUpload(request -> request.bucket(bucket)
                                    .key(key)
                                    .contentType(CONTENT_TYPE)
                                    .checksumAlgorithm(ChecksumAlgorithm.CRC32))
                            .uploadId();
                }
            } catch (SdkException failure) {
                throw location.translate(failure);
            }
            byte[] full = buffer;
            int length = buffered;
            sending = new FutureTask<>(() -> send(number, full, length));
            Thread sender = new Thread(sending, "inlay-s3-upload");
            sender.setDaemon(true);
            sender.start();
            buffer = sent;
            sent = full;
            buffered = 0;
        }

        private CompletedPart send(int number, byte[] bytes, int length) {
            String checksum = checksum(bytes, length);
            String tag = client.uploadPart(
                            request -> request.bucket(bucket)
                                    .key(key)
                                    .uploadId(uploadId)
                                    .partNumber(number)
                                    .checksumAlgorithm(ChecksumAlgorithm.CRC32)
                                    .checksumCRC32(checksum),
                            body(bytes, length))
                    .eTag();
            return CompletedPart.builder()
                    .partNumber(number)
                    .eTag(tag)
                    .checksumCRC32(checksum)
                    .build();
        }

        private void awaitPart() throws IOException {
            try {
                if (sending != null) {
                    parts.add(sending.get());
                    sending = null;
                }
            } catch (InterruptedException interrupt) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("The upload of " + name() + " was interrupted");
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof SdkException refused
                        ? location.translate(refused)
                        : new IOException(name() + " cannot be uploaded: " + failure.getCause(), failure);
            }
        }

        /** Completion must repeat each part's checksum, and not every store sends it back, so it is computed here. */
        private static String checksum(byte[] bytes, int length) {
            CRC32 crc = new CRC32();
            crc.update(bytes, 0, length);
            return Base64.getEncoder()
                    .encodeToString(ByteBuffer.allocate(Integer.BYTES)
                            .putInt((int) crc.getValue())
                            .array());
        }

        /** Returns bytes without a copy, in a form that the client can send again. */
        private static RequestBody body(byte[] bytes, int length) {
            return RequestBody.fromContentProvider(
                    () -> new ByteArrayInputStream(bytes, 0, length), length, CONTENT_TYPE);
        }

        /** Even a small file becomes a multipart upload, since that is how S3 holds bytes that nobody sees yet. */
        @Override
        public void prepare() throws IOException {
            if (buffered > 0) {
                startPart();
            }
            awaitPart();
            dropBuffers();
        }

        @Override
        public void publish() throws IOException {
            complete(null);
        }

        @Override
        public void publishIfAbsent() throws IOException {
            // S3 decides by the condition, in one step. The look before it is for the stores that ignore conditions.
            if (exists()) {
                throw new FileAlreadyExistsException(name());
            }
            complete("*");
        }

        private boolean exists() throws IOException {
            try {
                client.headObject(request -> request.bucket(bucket).key(key));
                return true;
            } catch (SdkException failure) {
                int status = Location.status(failure);
                if (status != HttpStatusCode.NOT_FOUND && status != HttpStatusCode.FORBIDDEN) {
                    throw location.translate(failure);
                }
                return false;
            }
        }

        private void complete(@Nullable String ifNoneMatch) throws IOException {
            try {
                if (uploadId == null) {
                    client.putObject(
                            request -> request.bucket(bucket)
                                    .key(key)
                                    .contentType(CONTENT_TYPE)
                                    .ifNoneMatch(ifNoneMatch),
                            body(buffer, buffered));
                } else {
                    prepare();
                    client.completeMultipartUpload(request -> request.bucket(bucket)
                            .key(key)
                            .uploadId(uploadId)
                            .ifNoneMatch(ifNoneMatch)
                            .multipartUpload(upload -> upload.parts(parts)));
                }
                release();
            } catch (SdkException failure) {
                if (Location.status(failure) == PRECONDITION_FAILED) {
                    throw new FileAlreadyExistsException(name());
                }
                throw location.translate(failure);
            }
        }

        @Override
        public void discard() throws IOException {
            // The client sends nothing from an interrupted thread, and an open upload is billed until it is aborted.
            boolean interrupted = Thread.interrupted();
            try {
                // A part that arrives after the abort could be kept.
                awaitPart();
            } catch (IOException unwanted) {
                interrupted |= Thread.interrupted();
            }
            try {
                if (uploadId != null) {
                    client.abortMultipartUpload(
                            request -> request.bucket(bucket).key(key).uploadId(uploadId));
                }
            } catch (NoSuchUploadException gone) {
                // Nothing is left to abort.
            } catch (SdkException failure) {
                throw location.translate(failure);
            } finally {
                release();
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        private void release() {
            uploadId = null;
            dropBuffers();
        }

        private void dropBuffers() {
            buffer = new byte[0];
            sent = buffer;
        }
    }
}
