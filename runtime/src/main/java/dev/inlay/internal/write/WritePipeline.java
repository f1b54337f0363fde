package dev.inlay.internal.write;

import dev.inlay.OutputFile;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.dremel.LeafBuffer;
import dev.inlay.internal.dremel.Shredder;
import dev.inlay.internal.encoding.DenseValues;
import dev.inlay.internal.format.ChunkSource;
import dev.inlay.internal.format.FileAssembler;
import dev.inlay.internal.format.FileOutput;
import dev.inlay.internal.value.WriteState;
import dev.inlay.internal.work.Job;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes staged rows to the file. The caller fills one slice while jobs encode the few before it. Every decision rests
 * on slices that have left the pipeline, so the bytes of a file do not depend on threads or timing. Only a plan
 * that is not repeatable lets a shortage of memory change them.
 */
public final class WritePipeline {
    private static final int MOST_SLICE_ROWS = 4096;
    /** A slice stays in the processor's cache between being staged and encoded. */
    private static final int MOST_SLICE_BYTES = 1 << 19;

    private static final int SLICES_IN_FLIGHT = 3;
    private static final int JOBS_PER_THREAD = 3;

    public final WriteState state;

    private final WritePlan plan;
    private final ExecutionContext context;
    private final FileOutput file;
    private final FileAssembler assembler;
    /** The staged leaves that are written. */
    private final List<Field> leaves = new ArrayList<>();

    private final WriteBudget budget;
    private final int rowBytes;
    private final Deque<Slice> inFlight = new ArrayDeque<>();
    private final Deque<GroupBuffer> spare = new ArrayDeque<>();
    private int sliceRows;
    private long sliceBytes;
    private GroupBuffer buffer;
    private int rowLimit;
    private boolean cramped;
    private Group group;
    private List<EncodeJob> lastJobs = List.of();

    public WritePipeline(
            WritePlan plan, WriteState state, ExecutionContext context, OutputFile.Draft draft, WriteBudget budget)
            throws IOException {
        this.plan = plan;
        this.state = state;
        this.context = context;
        for (Field leaf : plan.staged().leaves()) {
            if (plan.columns().get(leaf.firstColumn) != null) {
                leaves.add(leaf);
            }
        }
        rowBytes = FieldBuffer.fixedBytes(plan.staged());
        this.budget = budget;
        sizeSlices(groupBytes());
        file = new FileOutput(draft);
        assembler = new FileAssembler(file, leaves, plan.encryption());
        buffer = new GroupBuffer(plan.staged(), state);
        group = new Group();
        rowLimit = (int) Math.min(sliceRows, plan.groupRows());
    }

    private long groupBytes() {
        return plan.repeatable() || !budget.isShort() ? plan.groupBytes() : Math.min(budget.room(), plan.groupBytes());
    }

    private void sizeSlices(long groupBytes) {
        ChunkOptions any = options(leaves.get(0));
        long share = Math.max(1, groupBytes / 32);
        sliceBytes = Math.min(Math.min(MOST_SLICE_BYTES, share), any.pageBytes());
        long rows = Math.min(Math.min(2L * MOST_SLICE_BYTES, 4 * share) / rowBytes, any.pageBytes() / Long.BYTES);
        sliceRows = Math.min(any.pageRows(), Integer.highestOneBit((int) Math.max(1, Math.min(rows, MOST_SLICE_ROWS))));
    }

    private ChunkOptions options(Field leaf) {
        return Objects.requireNonNull(plan.columns().get(leaf.firstColumn));
    }

    /** Returns the root of the slice being filled. */
    public GroupBuffer buffer() {
        return buffer;
    }

    /** Returns how many more rows the slice takes. */
    public int rowsLeft() {
        return rowLimit - buffer.count();
    }

    /** Returns how many bytes of strings and lists fill a slice. */
    public long sliceBytes() {
        return sliceBytes;
    }

    public boolean isFull() {
        return buffer.count() >= rowLimit || state.bytes >= sliceBytes;
    }

    /** Hands over a full slice, and starts another. */
    public void advance() throws IOException {
        budget.ask(bufferedBytes());
        noteShortage();
        if (!cramped) {
            context.scheduler.goParallel();
        }
        long groupBytes = groupBytes();
        submit(group.rows + buffer.count() >= plan.groupRows() || bufferedBytes() >= groupBytes);
        // A slice that one huge row has swollen is not kept company.
        settle(state.bytes > 8 * MOST_SLICE_BYTES || (cramped && !plan.repeatable()) ? 0 : SLICES_IN_FLIGHT);
        if (budget.isShort()) {
            shrinkTo(budget.room());
        }
        int rowsBefore = sliceRows;
        sizeSlices(groupBytes);
        if (sliceRows < rowsBefore) {
            spare.clear();
        }
        startSlice();
    }

    /** A writer with little room works alone, and so needs one slice and one codec. */
    private void noteShortage() {
        cramped = budget.isShort() && budget.room() < WriteBudget.WORKING_BYTES;
        group.store.frugal = cramped;
        if (cramped) {
            context.scheduler.goAlone();
        }
    }

    private void shrinkTo(long room) throws IOException {
        if (cramped) {
            for (Slice slice : inFlight) {
                await(slice);
            }
            while (spare.size() > 1) {
                spare.pop();
            }
        }
        if (plan.repeatable() && (cramped || bufferedBytes() - group.store.spilledBytes() > room)) {
            spill();
        }
        context.buffers.dropIdle();
    }

    /** Moves the finished pages of the open row group to disk, which changes nothing in the file. */
    public void spill() throws IOException {
        group.store.spill();
    }

    /** Writes out every row so far. */
    public void endRowGroup() throws IOException {
        drain();
        // A writer that is told to flush may be one of thousands, and idle for long.
        spare.clear();
        lastJobs = List.of();
        startSlice();
        file.flush();
    }

    public void finish(Map<String, @Nullable String> entries, String createdBy) throws IOException {
        drain();
        assembler.finish(plan.written(), plan.annotateFiles(), entries, createdBy);
        file.flush();
    }

    private void drain() throws IOException {
        noteShortage();
        if (group.rows + buffer.count() > 0) {
            submit(true);
        }
        settle(0);
    }

    /** Returns about how much memory the open row group takes, with what it has spilled. */
    public long bufferedBytes() {
        return group.pageBytes + group.heldBytes + group.stagedBytes + stagedBytes();
    }

    public long writtenBytes() {
        return file.position();
    }

    private long stagedBytes() {
        return state.bytes + (long) buffer.count() * rowBytes;
    }

    private void submit(boolean endsGroup) throws IOException {
        Slice slice = new Slice(buffer, group, endsGroup, stagedBytes());
        int jobs = Math.min(leaves.size(), context.scheduler.threads() * JOBS_PER_THREAD);
        for (int i = 0; i < jobs; i++) {
            EncodeJob before = lastJobs.isEmpty() ? null : lastJobs.get(i);
            EncodeJob job = new EncodeJob(
                    slice,
                    i * leaves.size() / jobs,
                    (i + 1) * leaves.size() / jobs,
                    before == null ? new Shredder() : before.shredder);
            slice.jobs.add(job);
            context.scheduler.submit(job, before == null ? List.of() : List.of(before));
        }
        lastJobs = slice.jobs;
        inFlight.add(slice);
        group.rows += slice.rows;
        group.stagedBytes += slice.bytes;
        if (endsGroup) {
            group = new Group();
        }
        if (!context.scheduler.isParallel()) {
            // Alone, it is fastest to encode a slice while it is still in the cache, and to fill the same one again.
            await(slice);
        }
    }

    private void startSlice() {
        buffer = spare.isEmpty() ? new GroupBuffer(plan.staged(), state) : spare.pop();
        state.bytes = 0;
        rowLimit = (int) Math.min(sliceRows, plan.groupRows() - group.rows);
    }

    private void await(Slice slice) throws IOException {
        if (slice.awaited) {
            return;
        }
        slice.awaited = true;
        if (cramped) {
            WriteBudget.Encoders.PERMITS.acquireUninterruptibly();
        }
        try {
            for (EncodeJob job : slice.jobs) {
                context.scheduler.join(job);
                for (EncodedPage page : job.pages) {
                    context.scheduler.join(page);
                }
            }
        } finally {
            if (cramped) {
                WriteBudget.Encoders.PERMITS.release();
            }
        }
        if (cramped) {
            context.codecs.trim();
            context.buffers.dropIdle();
        }
        slice.buffer.clear();
        spare.push(slice.buffer);
    }

    /** Completes the oldest slices, until only so many are in flight. */
    private void settle(int keep) throws IOException {
        while (inFlight.size() > keep) {
            Slice slice = inFlight.remove();
            await(slice);
            Group owner = slice.group;
            owner.stagedBytes -= slice.bytes;
            owner.heldBytes = 0;
            for (EncodeJob job : slice.jobs) {
                owner.heldBytes += job.heldBytes;
                for (EncodedPage page : job.pages) {
                    owner.pageBytes += page.size();
                }
            }
            if (slice.endsGroup) {
                write(slice);
            }
        }
    }

    private void write(Slice last) throws IOException {
        List<ChunkSource> chunks = new ArrayList<>(leaves.size());
        for (EncodeJob job : last.jobs) {
            for (EncodedChunk chunk : job.chunks) {
                chunks.add(chunk.finish(last.group.store));
            }
            job.chunks.clear();
        }
        assembler.addRowGroup(last.group.rows, chunks);
        last.group.store.release();
    }

    private final class Group {
        final PageStore store = new PageStore(context);
        final @Nullable ChunkWriter[] writers = new ChunkWriter[leaves.size()];
        long rows;
        long stagedBytes;
        long heldBytes;
        long pageBytes;
    }

    private static final class Slice {
        final GroupBuffer buffer;
        final Group group;
        final boolean endsGroup;
        final int rows;
        final long bytes;
        final List<FieldBuffer[]> lineages;
        final List<EncodeJob> jobs = new ArrayList<>();
        boolean awaited;

        Slice(GroupBuffer buffer, Group group, boolean endsGroup, long bytes) {
            this.buffer = buffer;
            this.group = group;
            this.endsGroup = endsGroup;
            this.bytes = bytes;
            rows = buffer.count();
            lineages = buffer.lineages();
        }
    }

    /** Encodes some neighbouring columns of one slice, after the same columns of the slice before. */
    private final class EncodeJob extends Job {
        final Shredder shredder;
        final List<EncodedPage> pages = new ArrayList<>();
        final List<EncodedChunk> chunks = new ArrayList<>();
        long heldBytes;

        private final Slice slice;
        private final int from;
        private final int to;

        EncodeJob(Slice slice, int from, int to, Shredder shredder) {
            this.slice = slice;
            this.from = from;
            this.to = to;
            this.shredder = shredder;
        }

        @Override
        protected void run() {
            for (int column = from; column < to; column++) {
                Field leaf = leaves.get(column);
                FieldBuffer[] lineage = slice.lineages.get(leaf.firstColumn);
                DenseValues values = ((LeafBuffer) lineage[leaf.depth]).values();
                ChunkWriter writer = slice.group.writers[column];
                if (writer == null) {
                    writer = new ChunkWriter(
                            leaf, options(leaf), slice.group.store, slice.endsGroup ? values.count() : -1);
                }
                if (slice.rows > 0) {
                    shredder.shred(lineage, slice.rows);
                    writer.add(slice.rows, shredder, values);
                }
                if (slice.endsGroup) {
                    chunks.add(writer.finish());
                } else {
                    heldBytes += writer.heldBytes();
                }
                writer.drainPages(pages);
                slice.group.writers[column] = slice.endsGroup ? null : writer;
            }
        }
    }
}
