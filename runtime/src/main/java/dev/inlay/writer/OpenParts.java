package dev.inlay.writer;

import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.GroupBuffer;
import dev.inlay.internal.write.WritePipeline;
import dev.inlay.internal.write.WritePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The unfinished file of each of a dataset's partitions, all within one budget of memory. */
final class OpenParts implements Lifecycle.Content {
    /** About what a writer holds for each column of a row group, apart from the values. */
    private static final int BYTES_PER_CHUNK = 400;

    record Limits(long fileBytes, long fileRows, long memoryBytes, int openFiles) {}

    private final DatasetDraft draft;
    private final WritePlan plan;
    private final WritePlan withPartitionColumns;
    private final WriterConfig config;
    private final Limits limits;
    private final ExecutionContext context;
    /** By folder, the least recently used first. */
    private final Map<String, Part> open = new LinkedHashMap<>(16, 0.75f, true);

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
    }

    /** Adds the one row of a buffer to the file of a folder. */
    void add(String folder, GroupBuffer row) throws IOException {
        Part part = open.get(folder);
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
        if (buffered + overhead > limits.memoryBytes || open.size() > limits.openFiles) {
            makeRoom();
        }
    }

    /** Ends the files that have waited longest if there are too many, and then the largest row groups. */
    private void makeRoom() throws IOException {
        for (Iterator<Part> oldest = open.values().iterator();
                open.size() > limits.openFiles || overhead > limits.memoryBytes * 3 / 4; ) {
            finish(oldest.next());
            oldest.remove();
        }
        if (buffered + overhead > limits.memoryBytes) {
            List<Part> parts = new ArrayList<>(open.values());
            parts.sort(Comparator.comparingLong(part -> -part.buffered));
            long goal = buffered / 2;
            for (int i = 0; buffered > goal; i++) {
                parts.get(i).rows.endRowGroup();
                recount(parts.get(i));
                charge(parts.get(i));
            }
        }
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
        context.close();
    }

    private final class Part {
        final DatasetDraft.StagedFile file;
        final WritePipeline rows;
        long buffered;
        long overhead;

        Part(DatasetDraft.StagedFile file, WritePlan plan) throws IOException {
            this.file = file;
            rows = new WritePipeline(plan, config.newState(), context, file);
        }
    }
}
