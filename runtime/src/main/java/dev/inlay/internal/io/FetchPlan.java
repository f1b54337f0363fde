package dev.inlay.internal.io;

import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.work.Waiters;
import dev.inlay.metadata.ByteRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The requests for one row group of a remote file. Near ranges are joined, long ones are split, and no byte is planned
 * twice. What fits the room is requested at once and kept. The rest is streamed: each column has a few pieces under
 * way, and passing one sends for another. Bytes that were not planned are fetched when they are taken.
 */
public final class FetchPlan {
    /** At this size, a request spends more time in transfer than in starting. */
    private static final int LONGEST_PIECE = 4_000_000;

    private static final int SHORTEST_PIECE = 1 << 15;
    private static final int LEAST_UNPLANNED = 1 << 16;
    /** Joining may fetch one byte in vain for so many that are wanted. */
    private static final int WANTED_PER_WASTED = 16;
    /** Old writers left a page header out of a chunk's size. */
    private static final int SPARE = 64;

    private final FileBytes file;
    private final @Nullable Waiters waiters;
    private final TreeMap<Long, Piece> pieces = new TreeMap<>();
    private long keptBytes;

    FetchPlan(FileBytes file, @Nullable Waiters waiters) {
        this.file = file;
        this.waiters = waiters;
    }

    /**
     * Sends for the ranges of some columns, each of which is taken in ascending order. Earlier streams end.
     *
     * @param room the most bytes to hold, with those that are kept already
     * @return whether all is kept, so that nothing waits once {@link #await} has returned
     */
    public synchronized boolean want(List<List<ByteRange>> columns, long room) {
        for (Piece piece : List.copyOf(pieces.values())) {
            if (piece.isStreamed) {
                pieces.remove(piece.start);
                piece.drop();
            }
        }
        long total = 0;
        for (List<ByteRange> column : columns) {
            total += size(missing(column));
        }
        double share = (double) Math.max(0, room - keptBytes) / Math.max(1, total + total / WANTED_PER_WASTED);
        List<ByteRange> kept = new ArrayList<>();
        List<List<Piece>> windows = new ArrayList<>();
        for (List<ByteRange> column : columns) {
            List<ByteRange> ranges = missing(column);
            long window = Math.max(2 * SHORTEST_PIECE, (long) (Math.min(1, share) * size(ranges)));
            if (size(ranges) <= window) {
                kept.addAll(ranges);
            } else {
                windows.add(stream(ranges, window));
            }
        }
        for (ByteRange run : join(missing(kept))) {
            long end = Math.min(run.end() + SPARE, unplannedUntil(run.end()));
            keptBytes += end - run.offset();
            split(run.offset(), end, LONGEST_PIECE).forEach(Piece::send);
        }
        boolean keepsAll = windows.isEmpty();
        // The first rows need the first piece of every column.
        for (int turn = 0; !windows.isEmpty(); turn++) {
            int sent = turn + 1;
            windows.forEach(window -> window.get(sent - 1).send());
            windows.removeIf(window -> window.size() == sent);
        }
        return keepsAll;
    }

    /** Plans a stream, and returns the pieces that fill its window at first. */
    private List<Piece> stream(List<ByteRange> ranges, long window) {
        long longest = Math.min(LONGEST_PIECE, window / 2);
        List<Piece> stream = new ArrayList<>();
        for (ByteRange run : join(ranges)) {
            stream.addAll(split(run.offset(), run.end(), longest));
        }
        int ahead = (int) Math.min(stream.size(), window / longest);
        for (int i = 0; i < stream.size(); i++) {
            Piece piece = stream.get(i);
            piece.isStreamed = true;
            piece.previous = i > 0 ? stream.get(i - 1) : null;
            piece.successor = i + ahead < stream.size() ? stream.get(i + ahead) : null;
        }
        return stream.subList(0, ahead);
    }

    /** Returns in order the parts of some ranges that are in the file, and neither in memory nor planned. */
    private List<ByteRange> missing(List<ByteRange> ranges) {
        List<ByteRange> sorted = new ArrayList<>(ranges);
        sorted.sort(Comparator.comparingLong(ByteRange::offset));
        List<ByteRange> parts = new ArrayList<>();
        long at = 0;
        for (ByteRange range : sorted) {
            long end = Math.min(file.tailStart(), range.end());
            for (at = Math.max(at, range.offset()); at < end; ) {
                Piece planned = covering(at);
                long next = planned != null ? planned.end : Math.min(end, unplannedUntil(at));
                if (planned == null) {
                    parts.add(new ByteRange(at, next - at));
                }
                at = next;
            }
        }
        return parts;
    }

    private List<ByteRange> join(List<ByteRange> ranges) {
        long allowance = Math.max(file.costs.gap(), size(ranges) / WANTED_PER_WASTED);
        List<ByteRange> runs = new ArrayList<>();
        for (ByteRange range : ranges) {
            ByteRange last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            long gap = last == null ? 0 : range.offset() - last.end();
            if (last != null
                    && gap <= Math.min(allowance, file.costs.request())
                    && unplannedUntil(last.end()) >= range.offset()) {
                allowance -= gap;
                runs.set(runs.size() - 1, new ByteRange(last.offset(), range.end() - last.offset()));
            } else {
                runs.add(range);
            }
        }
        return runs;
    }

    private List<Piece> split(long start, long end, long longest) {
        List<Piece> parts = new ArrayList<>();
        for (long at = start, left = (end - start + longest - 1) / longest; left > 0; left--) {
            Piece piece = new Piece(file, at, at + (end - at) / left, waiters);
            pieces.put(at, piece);
            parts.add(piece);
            at = piece.end;
        }
        return parts;
    }

    private static long size(List<ByteRange> ranges) {
        long size = 0;
        for (ByteRange range : ranges) {
            size += range.length();
        }
        return size;
    }

    private @Nullable Piece covering(long position) {
        Map.Entry<Long, Piece> floor = pieces.floorEntry(position);
        return floor != null && position < floor.getValue().end ? floor.getValue() : null;
    }

    /** Returns where the next piece starts, or else the part of the file that is in memory. */
    private synchronized long unplannedUntil(long position) {
        Long next = pieces.ceilingKey(position);
        return next != null ? next : file.tailStart();
    }

    /** Returns once every piece has arrived, and lends this thread to those that have not been requested yet. */
    public void await() throws IOException {
        List<Piece> all;
        synchronized (this) {
            all = List.copyOf(pieces.values());
        }
        for (int i = 0; i < all.size() && !Thread.currentThread().isInterrupted(); i++) {
            all.get(i).run();
        }
        for (Piece piece : all) {
            piece.await();
        }
    }

    /** Lets go of the bytes, and takes back the requests that have not been made. */
    public synchronized void clear() {
        pieces.values().forEach(Piece::drop);
        pieces.clear();
    }

    /** See {@link RangeReader#take}. */
    FileSlice take(long position, long least, long needed, long onward, long rest) throws IOException {
        long count = Math.min(least, file.length - position);
        file.check(position, count);
        if (file.isInMemory(position)) {
            return file.slice(position, count);
        }
        FileSlice planned = arrived(position);
        if (planned == null) {
            long worthwhile = Math.max(LEAST_UNPLANNED, Math.max(needed, Math.min(onward, file.costs.request())));
            count = Math.max(count, Math.min(Math.min(worthwhile, rest), unplannedUntil(position + 1) - position));
        } else if (planned.covers(position, count)) {
            return planned;
        }
        byte[] bytes = new byte[(int) count + Bytes.SLACK];
        copy(position, bytes, 0, (int) count);
        return new FileSlice(position, bytes, (int) count);
    }

    void copy(long position, byte[] target, int offset, int count) throws IOException {
        for (long at = position, end = position + count; at < end; ) {
            FileSlice slice = file.isInMemory(at) ? file.slice(at, end - at) : arrived(at);
            int part = (int) (Math.min(end, slice != null ? slice.end() : unplannedUntil(at + 1)) - at);
            int into = offset + (int) (at - position);
            if (slice != null) {
                slice.copy(at, target, into, part);
            } else {
                if (waiters != null) {
                    waiters.checkOpen();
                }
                file.fetch(at, target, into, part);
            }
            at += part;
        }
    }

    /** Waits for the piece at a position, if there is one, and moves its stream on to it. */
    private @Nullable FileSlice arrived(long position) throws IOException {
        Piece piece;
        synchronized (this) {
            piece = covering(position);
            for (Piece later = piece; later != null && later.previous != null; ) {
                Piece passed = later.previous;
                later.previous = null;
                passed.drop();
                if (passed.successor != null) {
                    passed.successor.send();
                }
                later = passed;
            }
        }
        return piece == null ? null : piece.await();
    }
}
