package dev.inlay.internal.chunk;

import dev.inlay.internal.buffer.BufferPool;
import dev.inlay.internal.codec.CodecPool;
import dev.inlay.internal.work.Crew;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What the columns of one read or write share: threads, codecs and buffers. */
public final class Workshop {
    public final Crew crew;
    final CodecPool codecs = new CodecPool();
    final BufferPool buffers = new BufferPool();

    public Workshop(int threads, @Nullable Executor executor) {
        crew = new Crew(threads, executor);
    }

    /** Stops the work, without waiting for what is under way. */
    public void close() {
        crew.close();
        codecs.close();
    }
}
