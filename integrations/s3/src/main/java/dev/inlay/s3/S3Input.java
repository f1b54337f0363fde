package dev.inlay.s3;

import dev.inlay.InputFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.ResponseTransformer;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/** Reads an object by range requests, all conditional on one ETag. */
final class S3Input implements InputFile {
    /** Opening fetches this much of the end, so one request gives the length, the ETag and most footers. */
    private static final int TAIL_BYTES = 32 << 10;

    private static final int PRECONDITION_FAILED = 412;
    private static final int RANGE_NOT_SATISFIABLE = 416;

    private final Location location;
    /** Shared by all handles, because the splits of a parallel read each open the file again. */
    private final AtomicReference<@Nullable String> pinnedTag;

    S3Input(Location location, @Nullable String tag) {
        this.location = location;
        this.pinnedTag = new AtomicReference<>(tag);
    }

    @Override
    public String name() {
        return location.name();
    }

    @Override
    public Handle open() throws IOException {
        try {
            return get("-" + TAIL_BYTES, (response, body) -> {
                String range = response.contentRange();
                long length = range == null
                        ? response.contentLength()
                        : Long.parseLong(range.substring(range.indexOf('/') + 1));
                byte[] tail = new byte[(int) Math.min(length, TAIL_BYTES)];
                receive(response, body, tail, 0, tail.length);
                return new RangeHandle(length, tail);
            });
        } catch (SdkException failure) {
            if (Location.status(failure) == RANGE_NOT_SATISFIABLE) {
                // Only an empty object has no last byte.
                return new RangeHandle(0, new byte[0]);
            }
            throw translate(failure);
        }
    }

    private <R> R get(String range, ResponseTransformer<GetObjectResponse, R> receiver) {
        return location.client()
                .getObject(
                        request -> request.bucket(location.bucket())
                                .key(location.key())
                                .range("bytes=" + range)
                                .ifMatch(pinnedTag.get()),
                        receiver);
    }

    private void receive(GetObjectResponse response, InputStream body, byte[] target, int offset, int length) {
        // Two first opens can race, and some stores ignore If-Match.
        String pinned = pinnedTag.compareAndExchange(null, response.eTag());
        if (pinned != null && !pinned.replace("\"", "").equals(response.eTag().replace("\"", ""))) {
            throw SdkClientException.create(replaced());
        }
        if (response.contentLength() != length) {
            throw SdkClientException.create("asked for a range of " + length + " bytes but was sent "
                    + response.contentLength() + "; the store must support range requests");
        }
        try {
            if (body.readNBytes(target, offset, length) < length) {
                throw new EOFException();
            }
        } catch (IOException broken) {
            // The client then asks again, as far as its retry strategy allows.
            throw RetryableException.create("the reply broke off", broken);
        }
    }

    private IOException translate(SdkException failure) {
        return Location.status(failure) == PRECONDITION_FAILED
                ? new IOException(name() + ": " + replaced(), failure)
                : location.translate(failure);
    }

    private static String replaced() {
        return "the object was replaced after it was listed or first opened; read it again from a new InputFile";
    }

    private final class RangeHandle implements Handle {
        private final long size;
        private final byte[] tail;

        RangeHandle(long size, byte[] tail) {
            this.size = size;
            this.tail = tail;
        }

        @Override
        public long length() {
            return size;
        }

        @Override
        public void read(long position, byte[] target, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, target.length);
            if (position < 0 || position > size - length) {
                throw new EOFException(name() + " has " + size + " bytes, and not " + length + " at " + position);
            }
            long tailStart = size - tail.length;
            int fetched = (int) Math.max(0, Math.min(length, tailStart - position));
            if (fetched > 0) {
                fetch(position, target, offset, fetched);
            }
            if (fetched < length) {
                System.arraycopy(
                        tail, (int) (position + fetched - tailStart), target, offset + fetched, length - fetched);
            }
        }

        private void fetch(long position, byte[] target, int offset, int length) throws IOException {
            try {
                get(position + "-" + (position + length - 1), (response, body) -> {
                    receive(response, body, target, offset, length);
                    return response;
                });
            } catch (SdkException failure) {
                throw translate(failure);
            }
        }

        @Override
        public boolean isRemote() {
            return true;
        }

        /** No connection outlives a read. */
        @Override
        public void close() {}
    }
}
