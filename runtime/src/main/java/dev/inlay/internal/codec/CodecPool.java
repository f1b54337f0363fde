package dev.inlay.internal.codec;

import dev.inlay.metadata.CompressionCodec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Lends codecs to the threads of one read or write. One that is out when the pool closes is released on its return. */
public final class CodecPool {
    private final Map<CompressionCodec, Deque<Codec>> idle = new HashMap<>();
    private boolean closed;

    public Codec take(CompressionCodec type) {
        synchronized (this) {
            Deque<Codec> waiting = idle.get(type);
            if (waiting != null && !waiting.isEmpty()) {
                return waiting.pop();
            }
        }
        return switch (type) {
            case UNCOMPRESSED -> new IdentityCodec();
            case SNAPPY -> new SnappyCodec();
            case GZIP -> new GzipCodec();
            case ZSTD -> new ZstdCodec();
            case BROTLI -> new BrotliCodec();
            case LZ4_RAW, LZ4, LZO -> BlockCodec.of(type);
        };
    }

    public synchronized void give(CompressionCodec type, Codec codec) {
        if (closed) {
            codec.close();
            return;
        }
        if (!idle.containsKey(type)) {
            idle.put(type, new ArrayDeque<>());
        }
        Objects.requireNonNull(idle.get(type)).push(codec);
    }

    public synchronized void close() {
        closed = true;
        for (Deque<Codec> codecs : idle.values()) {
            for (Codec codec : codecs) {
                codec.close();
            }
        }
        idle.clear();
    }
}
