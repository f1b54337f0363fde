package dev.inlay.internal.codec;

import dev.inlay.internal.work.Cleanup;
import dev.inlay.metadata.CompressionCodec;
import java.lang.ref.Cleaner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lends codecs to the threads of one read or write. One that is out when the pool closes is released on its return. A
 * pool that is dropped closes itself.
 */
public final class CodecPool {
    private final Shelf shelf = new Shelf();
    private final Cleaner.Cleanable closing = Cleanup.CLEANER.register(this, shelf);

    public Codec take(CompressionCodec type) {
        Codec idle = shelf.take(type);
        if (idle != null) {
            return idle;
        }
        try {
            return create(type);
        } catch (LinkageError unloadable) {
            throw new IllegalStateException(
                    "The library for " + type + " cannot be loaded. Native ones are unpacked to the temporary folder, "
                            + System.getProperty("java.io.tmpdir")
                            + ", which must exist, be writable and not be mounted noexec; name another by"
                            + " -Djava.io.tmpdir. The cause is " + unloadable,
                    unloadable);
        }
    }

    private static Codec create(CompressionCodec type) {
        return switch (type) {
            case UNCOMPRESSED -> new IdentityCodec();
            case SNAPPY -> new SnappyCodec();
            case GZIP -> new GzipCodec();
            case ZSTD -> new ZstdCodec();
            case BROTLI -> new BrotliCodec();
            case LZ4_RAW, LZ4, LZO -> BlockCodec.of(type);
        };
    }

    public void give(CompressionCodec type, Codec codec) {
        shelf.give(type, codec);
    }

    /** Keeps only one idle codec of each type, without its buffer. */
    public void trim() {
        shelf.trim();
    }

    public void close() {
        closing.clean();
    }

    /** The idle codecs. Running it releases them, and any that come back later. */
    private static final class Shelf implements Runnable {
        private final Map<CompressionCodec, Deque<Codec>> idle = new HashMap<>();
        private boolean closed;

        synchronized @Nullable Codec take(CompressionCodec type) {
            Deque<Codec> waiting = idle.get(type);
            return waiting == null ? null : waiting.poll();
        }

        synchronized void give(CompressionCodec type, Codec codec) {
            if (closed) {
                codec.close();
                return;
            }
            if (!idle.containsKey(type)) {
                idle.put(type, new ArrayDeque<>());
            }
            Objects.requireNonNull(idle.get(type)).push(codec);
        }

        synchronized void trim() {
            for (Deque<Codec> codecs : idle.values()) {
                while (codecs.size() > 1) {
                    codecs.pop().close();
                }
                for (Codec codec : codecs) {
                    codec.scratch().clear(0);
                }
            }
        }

        @Override
        public synchronized void run() {
            closed = true;
            for (Deque<Codec> codecs : idle.values()) {
                for (Codec codec : codecs) {
                    codec.close();
                }
            }
            idle.clear();
        }
    }
}
