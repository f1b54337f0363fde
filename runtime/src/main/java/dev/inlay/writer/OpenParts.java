package dev.inlay.writer;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.FieldBuffer;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.write.SortedRuns;
import dev.inlay.internal.write.WriteBudget;
import dev.inlay.internal.write.WritePipeline;
import dev.inlay.internal.write.WritePlan;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished file of each of a dataset's partitions, all within one share of memory. The rows of partitions that
 * find no room wait until the end, sorted by folder, so that each partition still gets one file.
 */
final class OpenParts implements Lifecycle.Content {
    /** About what a writer holds for each column of a row group, apart from the values. */
    private static final int BYTES_PER_CHUNK = 400;

    private static final int MOST_RUN_BYTES = 1 << 25;

    record Limits(long fileBytes, long fileRows, long memoryBytes, int openFiles) {}

    private final DatasetDraft draft;
    private final WritePlan plan;
    private final WritePlan withPartitionColumns;
    private final WriterConfig config;
    private final Limits limits;
    private final ExecutionContext context;
    private final WriteBudget budget;
    private final int rowBytes;
    private final ByteSink saved = new ByteSink();
    private final Map<String, Part> open = new LinkedHashMap<>();

    /** Once a row waits, no file is begun until the end, which keeps each partition's rows in order. */
    private @Nullable SortedRuns waiting;
    /** Whether the rows of open files wait too, because their footers have no room to grow. */
    private boolean allWait;
    /** What row groups are cut by: the room that the budget gives, unless the files must be repeatable. */
    private long memoryBytes;

    private long sinceAsked;
    private long buffered;
    private long overhead;
    private volatile List<WrittenFile> published = List.of();

    OpenParts(DatasetDraft draft, WritePlan plan, WritePlan withPartitionColumns, WriterConfig config, Limits limits) {
        this.draft = draft;
        this.plan = plan;
        this.withPartitionColumns = withPartitionColumns;
        this.config = config;
        this.limits = limits;
        context = config.newContext();
        rowBytes = FieldBuffer.fixedBytes(plan.staged());
        budget = new WriteBudget(
                context.memory, limits.memoryBytes, plan.columns().size());
        memoryBytes = limits.memoryBytes;
    }

    /** Adds the one row of a buffer to the file of a folder, now or at the end. */
    void add(String folder, GroupBuffer row) throws IOException {
        Part part = open.get(folder);
        allWait |= overhead > memoryBytes / 2 && open.size() > 1;
        if (allWait || (part == null && (waiting != null || open.size() >= limits.openFiles))) {
            defer(folder, row);
        } else {
            write(folder, part, row);
        }
    }

    private void defer(String folder, GroupBuffer row) throws IOException {
        if (waiting == null) {
            waiting = new SortedRuns(context.spill());
        }
        saved.writeVarint(row.state.bytes);
        row.save(saved);
        waiting.add(folder.getBytes(StandardCharsets.UTF_8), saved, Math.min(MOST_RUN_BYTES, budget.room() / 4));
        saved.clear(Bytes.HUGE);
        keepWithinMemory(row);
    }

    private void write(String folder, @Nullable Part known, GroupBuffer row) throws IOException {
        Part part = known;
        if (part == null) {
            part = new Part(draft.newFile(folder), plan);
            open.put(folder, part);
            charge(part);
        }
        WritePipeline rows = part.rows;
        rows.buffer().addAll(row);
        rows.state.bytes += row.state.bytes;
        if (rows.isFull()) {
            rows.advance();
        }
        recount(part);
        if (++part.file.rows >= limits.fileRows || rows.writtenBytes() + part.buffered >= limits.fileBytes) {
            open.remove(folder);
            finish(part);
        }
        keepWithinMemory(row);
    }

    private void keepWithinMemory(GroupBuffer row) throws IOException {
        sinceAsked += rowBytes + row.state.bytes;
        if (sinceAsked >= WriteBudget.LEAST_BYTES / 4) {
            sinceAsked = 0;
            askForMemory();
        }
        long sorting = waiting == null ? 0 : Math.min(MOST_RUN_BYTES, memoryBytes / 4);
        if (buffered > Math.max(memoryBytes / 4, memoryBytes - overhead - sorting)) {
            endLargestRowGroups();
        }
    }

    private void askForMemory() throws IOException {
        long held = buffered + overhead + (waiting == null ? 0 : waiting.heldBytes());
        long granted = budget.ask(held);
        if (!plan.repeatable()) {
            memoryBytes = granted;
        } else if (held > granted && buffered / Math.max(1, open.size()) > WriteBudget.LEAST_BYTES / 4) {
            for (Part part : open.values()) {
                part.rows.spill();
            }
        }
        if (budget.isShort()) {
            context.buffers.dropIdle();
        }
    }

    private void endLargestRowGroups() throws IOException {
        List<Part> parts = new ArrayList<>(open.values());
        parts.sort(Comparator.comparingLong(part -> -part.buffered));
        long goal = buffered / 2;
        for (int i = 0; buffered > goal; i++) {
            parts.get(i).rows.endRowGroup();
            recount(parts.get(i));
            charge(parts.get(i));
        }
    }

    /** Writes the rows that have waited, one partition after the other. */
    private void writeWaiting(SortedRuns runs) throws IOException {
        GroupBuffer row = new GroupBuffer(plan.staged(), config.newState());
        String[] current = {""};
        runs.drainTo((key, value) -> {
            String folder = new String(key, StandardCharsets.UTF_8);
            Part before = folder.equals(current[0]) ? null : open.remove(current[0]);
            if (before != null) {
                finish(before);
            }
            current[0] = folder;
            row.clear();
            row.state.bytes = value.readVarint();
            row.restore(value);
            write(folder, open.get(folder), row);
        });
    }

    private void recount(Part part) {
        long now = part.rows.bufferedBytes();
        buffered += now - part.buffered;
        part.buffered = now;
    }

    private void charge(Part part) {
        long bytes = (long) BYTES_PER_CHUNK * plan.columns().size();
        part.overhead += bytes;
        overhead += bytes;
    }

    private void finish(Part part) throws IOException {
        part.rows.finish(Map.of(), ParquetFileWriter.CREATED_BY);
        draft.finished(part.file);
        buffered -= part.buffered;
        overhead -= part.overhead;
    }

    @Override
    public void finish() throws IOException {
        if (waiting != null) {
            writeWaiting(waiting);
        }
        if (!draft.hasFiles()) {
            // Other engines refuse a folder without a file.
            finish(new Part(draft.newFile(""), withPartitionColumns));
        }
        for (Iterator<Part> parts = open.values().iterator(); parts.hasNext(); parts.remove()) {
            finish(parts.next());
        }
    }

    @Override
    public void publish(boolean mayReplace) throws IOException {
        published = draft.publish(mayReplace);
    }

    List<WrittenFile> published() {
        return published;
    }

    @Override
    public void release() {
        open.clear();
        waiting = null;
        context.close();
    }

    private final class Part {
        final DatasetDraft.StagedFile file;
        final WritePipeline rows;
        long buffered;
        long overhead;

        Part(DatasetDraft.StagedFile file, WritePlan plan) throws IOException {
            this.file = file;
            rows = new WritePipeline(plan, config.newState(), context, file, budget);
        }
    }
}
