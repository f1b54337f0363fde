package dev.inlay.internal.scan;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.io.ReadBudget;
import dev.inlay.internal.predicate.RowFilter;
import dev.inlay.internal.predicate.Selector;
import dev.inlay.internal.read.ColumnCursor;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.read.LeafDecoder;
import dev.inlay.internal.read.PageRequests;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.internal.read.RowSelection;
import dev.inlay.internal.read.Stride;
import dev.inlay.internal.work.Job;
import dev.inlay.internal.work.JobScheduler;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The reading of one row group. As a job it chooses the rows and fetches ahead; then it is cut into batches. */
final class GroupScan<R> extends Job {
    /** A batch stays in the processor's cache until it is used. */
    private static final int BATCH_BYTES = 1 << 21;

    private static final int USUAL_PAGE_BYTES = 1 << 20;
    private static final int USUAL_PAGE_ROWS = 1 << 15;
    private static final int JOBS_PER_THREAD = 2;
    private static final int SMALLEST_JOB_BYTES = 1 << 16;

    /** The rows still to skip and to deliver, which the jobs of a scan's groups update in turn. */
    static final class Quota {
        volatile long skip;
        volatile long limit;
    }

    final OpenFile file;
    final ReadPlan<R> plan;
    final RowGroupReader reader;
    final long firstRow;
    final ScanRequest request;
    long batchBytes;
    /** The room for remote bytes that is set aside for this group. */
    long reserved;
    /** The part of the work that the heaviest column is. */
    double heaviest;

    private final RowFilter filter;
    private final ReadBudget budget;
    private final @Nullable Quota quota;
    private final JobScheduler scheduler;
    private final Deque<RowSelection> selections = new ArrayDeque<>();
    private final Stride stride;
    private final List<DecodeJob> decodeJobs = new ArrayList<>();
    private final ColumnCursor[] cursors;
    private List<Job> arrival = List.of();
    private boolean decodingWaits;
    private int batchRows;
    private long mostBytes;

    GroupScan(
            OpenFile file,
            ReadPlan<R> plan,
            RowFilter filter,
            RowGroupReader reader,
            long firstRow,
            ScanRequest request,
            ReadBudget budget,
            @Nullable Quota quota) {
        this.file = file;
        this.plan = plan;
        this.filter = filter;
        this.reader = reader;
        this.firstRow = firstRow;
        this.request = request;
        this.budget = budget;
        this.quota = quota;
        scheduler = reader.context.scheduler;
        stride = new Stride(reader, budget.forOneBatch(request.showsBatches) / 2);
        cursors = new ColumnCursor[plan.leaves.size()];
    }

    @Override
    protected void run() throws IOException {
        RowRanges wanted = chooseRows();
        if (wanted.isEmpty()) {
            return;
        }
        double[] weights = new double[cursors.length];
        double total = 0;
        double pageBytes = 0;
        for (int column = 0; column < cursors.length; column++) {
            weights[column] = Stride.weight(reader.chunk(plan.leaves.get(column)));
            total += weights[column];
            pageBytes +=
                    Math.min(USUAL_PAGE_BYTES, weights[column] * Math.min(1, 1.0 * USUAL_PAGE_ROWS / reader.rows()));
        }
        int mostRows = request.batchRows > 0 ? request.batchRows : request.config.batchRows();
        mostBytes = request.batchRows > 0 ? Long.MAX_VALUE : BATCH_BYTES;
        budget.expect(
                (long) pageBytes,
                (long) Math.min((double) mostBytes, 1 + total * Math.min(1, 1.0 * mostRows / reader.rows())),
                storedAhead(total));
        if (reader.requests != null) {
            sendRequests(reader.requests, wanted);
        }
        long work = 0;
        for (int column = 0; column < cursors.length; column++) {
            Field leaf = plan.leaves.get(column);
            cursors[column] = new ColumnCursor(reader, leaf, wanted, budget.forPages(cursors.length));
            heaviest = Math.max(heaviest, weights[column] / total);
            work += reader.expect(leaf, wanted.rowCount());
        }
        if (reader.requests == null) {
            reader.want(plan.leaves, wanted, budget.forFetching());
        }
        for (int column = 0; column < cursors.length; column++) {
            stride.add(plan.leaves.get(column), plan.isCopied(column));
        }
        double rowBytes = stride.rowBytes();
        mostBytes = Math.min(mostBytes, budget.forOneBatch(request.showsBatches));
        batchRows = (int) Math.max(1, Math.min(mostRows, mostBytes / rowBytes));
        batchBytes = (long) (batchRows * rowBytes);
        divide(
                weights,
                total,
                scheduler.isParallel()
                        ? Math.min((long) scheduler.threads() * JOBS_PER_THREAD, 1 + work / SMALLEST_JOB_BYTES)
                        : 1);
    }

    /** Decoding starts once all bytes have arrived, or else, where it may have to wait for more, stays off the pool. */
    private void sendRequests(PageRequests requests, RowRanges wanted) throws IOException {
        if (requests.want(plan.leaves, wanted)) {
            arrival = List.of(requests);
            requests.setWaits(scheduler.threads() > 1);
            scheduler.submit(requests);
        } else {
            decodingWaits = scheduler.threads() > 1;
        }
    }

    /** Returns the most stored bytes that the scan will have fetched ahead, if its row groups are like this one. */
    private long storedAhead(double groupBytes) {
        if (file.bytes.readsAreCheap()) {
            return ReadBudget.MOST_GROUPS * file.bytes.mostFetched(cursors.length, (long) groupBytes);
        }
        return request.files.size() == 1 ? file.bytes.length : Long.MAX_VALUE;
    }

    private RowRanges chooseRows() throws IOException {
        long skip = quota == null ? 0 : quota.skip;
        long limit = quota == null ? Long.MAX_VALUE : quota.limit;
        RowRanges.Builder wanted = new RowRanges.Builder();
        long span = 0;
        long enough = skip + Math.min(limit, Long.MAX_VALUE - skip);
        for (RowSelection selection : limit == 0 ? List.<RowSelection>of() : Selector.select(filter, reader, enough)) {
            long skipped = Math.min(skip, selection.kept);
            long taken = Math.min(limit, selection.kept - skipped);
            skip -= skipped;
            limit -= taken;
            if (taken > 0) {
                if (span == 0) {
                    span = Stride.averageRows(reader, plan.leaves, BATCH_BYTES);
                }
                for (RowSelection part : selection.part(skipped, taken).withoutGaps(span)) {
                    selections.add(part);
                    wanted.add(part.first, part.first + part.length);
                }
            }
        }
        if (quota != null) {
            quota.skip = skip;
            quota.limit = limit;
        }
        return wanted.build();
    }

    /** Shares the columns among jobs of about equal weight. */
    private void divide(double[] weights, double total, long count) {
        double weight = 0;
        for (int from = 0, to = 1; to <= weights.length; to++) {
            weight += weights[to - 1];
            if (to == weights.length || (count > 1 && weight + weights[to] / 2 >= total / count)) {
                decodeJobs.add(new DecodeJob(from, to, new LeafDecoder(), null));
                from = to;
                weight = 0;
            }
        }
    }

    boolean hasNext() {
        return !selections.isEmpty();
    }

    /** Starts the jobs of the next batch, which decode into these columns. */
    Batch<R> submitNext(LeafBatch[] columns) {
        RowSelection selection = selections.remove();
        // The rows between those that are kept are decoded too, so they count.
        long rows = Math.min(batchRows, selection.keptAmong(stride.rowsFrom(selection.first, mostBytes)));
        if (rows < selection.kept) {
            selections.push(selection.part(rows, selection.kept - rows));
        }
        Batch<R> batch = new Batch<>(this, selection.part(0, rows), columns);
        batch.isLastOfGroup = selections.isEmpty();
        for (int i = 0; i < decodeJobs.size(); i++) {
            DecodeJob before = decodeJobs.get(i);
            decodeJobs.set(i, new DecodeJob(before.from, before.to, before.decoder, batch));
            decodeJobs.get(i).setWaits(decodingWaits);
            scheduler.submit(decodeJobs.get(i), before.batch == null ? arrival : List.of(before));
        }
        scheduler.submit(batch, decodeJobs);
        return batch;
    }

    /** Decodes some neighbouring columns of one batch, after the same columns of the batch before. */
    private final class DecodeJob extends Job {
        final int from;
        final int to;
        final LeafDecoder decoder;
        final @Nullable Batch<R> batch;

        DecodeJob(int from, int to, LeafDecoder decoder, @Nullable Batch<R> batch) {
            this.from = from;
            this.to = to;
            this.decoder = decoder;
            this.batch = batch;
        }

        @Override
        protected void run() throws IOException {
            Batch<R> target = Objects.requireNonNull(batch);
            for (int column = from; column < to; column++) {
                cursors[column].read(target.selection, decoder, target.columns[column]);
                if (plan.isFlattened(column)) {
                    target.columns[column].flat();
                }
            }
        }
    }
}
