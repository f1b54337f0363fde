package dev.inlay.internal.storage;

import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file on a web server, pinned to the content that it has when it is first opened. */
public class HttpFile {
    /** One request for so much of the end gives the length and most footers. */
    private static final int TAIL_BYTES = 64 << 10;

    private static final int WHOLE = 200;
    private static final int PART = 206;
    private static final int NO_SUCH_RANGE = 416;
    private static final Pattern RANGE = Pattern.compile("bytes[ =](\\d{1,18})-(\\d{1,18})/(\\d{1,18})");

    private record Range(long start, long end, long total) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Tail(long length, byte[] bytes) {}

    private final HttpSource source;
    /** What tells this content from another. Handles share it, as the splits of a read each open the file. */
    private final Map<String, String> pinned = new ConcurrentHashMap<>();
    /** The whole file, once the server has sent that in place of a range. */
    private volatile @Nullable Spool download;

    protected HttpFile(URI uri, Map<String, String> headers, Duration timeout) {
        source = new HttpSource(uri, headers, timeout);
    }

    public String name() {
        return source.name;
    }

    private Tail tail() throws IOException {
        Spool whole = download;
        if (whole != null) {
            return new Tail(whole.length(), new byte[0]);
        }
        Tail tail = source.<@Nullable Tail>get("-" + TAIL_BYTES, reply -> wantsStart(reply) ? null : tailOf(reply));
        return tail != null ? tail : source.get("0-0", this::tailOf);
    }

    /** Some servers know ranges, but not those that count from the end. */
    private static boolean wantsStart(HttpResponse<HttpBody> reply) {
        int status = reply.statusCode();
        return status == WHOLE
                ? header(reply, "Accept-Ranges").equals("bytes")
                : status == NO_SUCH_RANGE || status == 400 || status == 501;
    }

    private Tail tailOf(HttpResponse<HttpBody> reply) throws IOException {
        if (reply.statusCode() == NO_SUCH_RANGE) {
            // Only an empty file has no first byte.
            pin("length", "0");
            return new Tail(0, new byte[0]);
        } else if (reply.statusCode() == WHOLE) {
            return new Tail(download(reply).length(), new byte[0]);
        }
        Range range = rangeOf(reply);
        if (range.end != range.total || range.end - range.start > TAIL_BYTES) {
            return new Tail(range.total, new byte[0]);
        }
        byte[] bytes = new byte[(int) (range.end - range.start)];
        receive(reply, bytes, 0, bytes.length);
        return new Tail(range.total, bytes);
    }

    /** Returns how many bytes came, since a server may send less than it is asked for. */
    private int fetch(long position, byte[] target, int offset, int length) throws IOException {
        Spool whole = download;
        if (whole != null) {
            whole.read(position, target, offset, length);
            return length;
        }
        return source.get(position + "-" + (position + length - 1), reply -> {
            if (reply.statusCode() == NO_SUCH_RANGE) {
                throw changed();
            } else if (reply.statusCode() == WHOLE) {
                download(reply).read(position, target, offset, length);
                return length;
            }
            Range range = rangeOf(reply);
            if (range.start != position) {
                throw source.fault("the server sent bytes from " + range.start + " when asked for " + position);
            }
            int count = (int) Math.min(length, range.end - position);
            receive(reply, target, offset, count);
            return count;
        });
    }

    private static void receive(HttpResponse<HttpBody> reply, byte[] target, int offset, int length)
            throws IOException {
        if (reply.body().readNBytes(target, offset, length) < length) {
            throw new EOFException("the reply broke off");
        }
        // A connection is used again only if its reply is read to the end.
        reply.body().read();
    }

    private synchronized Spool download(HttpResponse<HttpBody> reply) throws IOException {
        Spool whole = download;
        if (whole == null) {
            checkContent(reply);
            whole = new Spool(reply.body());
            pin("length", Long.toString(whole.length()));
            download = whole;
        }
        return whole;
    }

    private Range rangeOf(HttpResponse<HttpBody> reply) throws IOException {
        if (reply.statusCode() != PART) {
            throw source.refusal(reply.statusCode());
        }
        checkContent(reply);
        Matcher range = RANGE.matcher(header(reply, "Content-Range"));
        if (!range.matches() || Long.parseLong(range.group(1)) > Long.parseLong(range.group(2))) {
            throw source.fault("the server sent a part without a Content-Range that gives its place and the length");
        }
        pin("length", range.group(3));
        return new Range(
                Long.parseLong(range.group(1)), Long.parseLong(range.group(2)) + 1, Long.parseLong(range.group(3)));
    }

    private void checkContent(HttpResponse<HttpBody> reply) throws IOException {
        if (header(reply, "Content-Encoding").matches("(?i).*\\b(gzip|deflate|br|zstd)\\b.*")) {
            throw source.fault("the server compresses it although asked not to; serve it without a Content-Encoding");
        }
        String tag = header(reply, "ETag").replaceFirst("^W/", "");
        if (tag.isEmpty()) {
            pin("time", header(reply, "Last-Modified"));
        } else {
            pin("tag", tag);
        }
    }

    private void pin(String property, String value) throws IOException {
        if (!value.isEmpty()
                && !pinned.computeIfAbsent(property, first -> value).equals(value)) {
            throw changed();
        }
    }

    private IOException changed() {
        return source.fault("has changed since it was first opened; read it again from a new InputFile");
    }

    private static String header(HttpResponse<HttpBody> reply, String name) {
        return reply.headers().firstValue(name).orElse("");
    }

    /** The open file. No connection belongs to it between reads. */
    public static class Reader {
        private final HttpFile file;
        private final Tail tail;

        protected Reader(HttpFile file) throws IOException {
            this.file = file;
            tail = file.tail();
        }

        public long length() {
            return tail.length;
        }

        public void read(long position, byte[] target, int offset, int length) throws IOException {
            if (position < 0 || position > tail.length - length) {
                throw new EOFException(file.name() + " has no " + length + " bytes at " + position);
            }
            long tailStart = tail.length - tail.bytes.length;
            int before = (int) Math.max(0, Math.min(length, tailStart - position));
            for (int done = 0; done < before; ) {
                done += file.fetch(position + done, target, offset + done, before - done);
            }
            if (before < length) {
                int from = (int) (position + before - tailStart);
                System.arraycopy(tail.bytes, from, target, offset + before, length - before);
            }
        }

        public boolean isRemote() {
            return file.download == null;
        }

        public void close() {}
    }
}
