package dev.inlay.internal.write;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.codec.Codec;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.work.Job;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page that is full. As a job of its own, it is compressed and stored, so that one heavy column uses every core. */
public final class EncodedPage extends Job {
    final PageHeader header;
    long address;
    int headerSize;
    int headerCrc;

    private final ChunkOptions options;
    private final PageStore store;
    private @Nullable ByteSink levels;
    private @Nullable ByteSink values;

    /** Takes over two buffers from the context's pool. */
    EncodedPage(PageHeader header, ByteSink levels, ByteSink values, ChunkOptions options, PageStore store) {
        this.header = header;
        this.levels = levels;
        this.values = values;
        this.options = options;
        this.store = store;
    }

    /** Returns the page's size in the file, once the job has run. */
    public int size() {
        return headerSize + header.compressedPageSize;
    }

    @Override
    protected void run() throws IOException {
        ByteSink first = Objects.requireNonNull(levels);
        ByteSink second = Objects.requireNonNull(values);
        levels = null;
        values = null;
        ExecutionContext context = store.context;
        header.uncompressedPageSize = Math.addExact(first.size(), second.size());
        Codec codec = context.codecs.take(options.codec());
        try {
            ByteSink stored = codec.scratch();
            ByteSink compressed = second;
            if (header.type == PageHeader.DATA_V2) {
                stored.write(first);
            } else if (first.size() > 0 && second.size() > Bytes.HUGE) {
                second.prepend(first.array(), first.size());
            } else if (first.size() > 0) {
                first.write(second);
                compressed = first;
            }
            codec.compress(compressed.reserve(0), 0, compressed.size(), options.level(), stored);
            header.crc = FooterSeal.crc(stored.array(), 0, stored.size());
            header.compressedPageSize = stored.size();
            first.clear(Bytes.HUGE);
            second.clear(Bytes.HUGE);
            header.write(first);
            headerSize = first.size();
            headerCrc = FooterSeal.crc(first.array(), 0, headerSize);
            address = store.add(first, stored);
            stored.clear(Bytes.HUGE);
        } finally {
            context.codecs.give(options.codec(), codec);
        }
        context.buffers.give(first);
        context.buffers.give(second);
    }
}
