package dev.inlay.internal.context;

import dev.inlay.internal.buffer.BufferPool;
import dev.inlay.internal.codec.CodecPool;
import dev.inlay.internal.disk.Spill;
import dev.inlay.internal.work.JobScheduler;
import dev.inlay.internal.work.MemoryShare;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What the columns of one read or write share: threads, codecs, buffers and a share of the JVM's memory budget. */
public final class ExecutionContext {
    /** The work that pays for waking another thread, in bytes to decode. */
    private static final long PARALLEL_WORK = 1 << 17;
    /** What opening a file is counted as. */
    public static final long FILE_WORK = PARALLEL_WORK / 2;

    public final JobScheduler scheduler;
    public final CodecPool codecs = new CodecPool();
    public final BufferPool buffers = new BufferPool();
    public final MemoryShare memory = new MemoryShare();
    /** The most large pages of one column that are decoded ahead. A scan adjusts it as it goes. */
    public volatile int pagesAhead;

    /** Whether what is spilled must be encrypted. */
    public boolean spillsSecrets;

    private long expected;
    private @Nullable Spill spill;

    public ExecutionContext(int threads, @Nullable Executor executor) {
        scheduler = new JobScheduler(threads, executor);
        pagesAhead = threads;
    }

    /** Announces work. Until there is enough, only the caller's thread runs, and so only it gets here. */
    public void expect(long bytes) {
        if (expected < PARALLEL_WORK) {
            expected += bytes;
            if (expected >= PARALLEL_WORK && scheduler.threads() > 1 && !isInitialisingClass()) {
                scheduler.goParallel();
            }
        }
    }

    /** Announces, on the caller's thread, that files may be remote. */
    public void expectRemote() {
        if (scheduler.waiters() == null && !isInitialisingClass()) {
            expect(PARALLEL_WORK);
            scheduler.allowWaiters();
        }
    }

    /** A worker that built a record of the class being initialised would wait for the caller, who waits for it. */
    private static boolean isInitialisingClass() {
        for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) {
                return true;
            }
        }
        return false;
    }

    /** Returns the place on disk for what does not fit in memory. Only the caller's thread uses it. */
    public Spill spill() {
        if (spill == null) {
            spill = new Spill(spillsSecrets);
        }
        return spill;
    }

    /** Stops the work, without waiting for what is under way. */
    public void close() {
        scheduler.close();
        memory.close();
        codecs.close();
        if (spill != null) {
            spill.close();
        }
    }
}
