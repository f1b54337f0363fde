package dev.inlay.internal.io;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.work.Waiters;
import dev.inlay.metadata.ByteRange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one row group. A scan states the ranges that it will want, and decoding then takes bytes by position, on
 * any thread, without knowing when or in what pieces they were fetched.
 */
public final class RangeReader {
    /** Set if the file is remote, in which case ranges are stated to it. */
    public final @Nullable FetchPlan remote;

    private final FileBytes file;
    private final TreeMap<Long, FileSlice> fetched = new TreeMap<>();

    public RangeReader(FileBytes file, @Nullable Waiters waiters) {
        this.file = file;
        remote = file.readsAreCheap() ? null : new FetchPlan(file, waiters);
    }

    /**
     * States ranges of a local file before any job takes from them. Small neighbours are fetched in one read.
     *
     * @param room the most bytes to fetch ahead
     */
    public void want(List<ByteRange> ranges, long room) throws IOException {
        ReadCosts costs = file.costs;
        TreeMap<Long, Long> ends = new TreeMap<>();
        for (ByteRange range : ranges) {
            if (range.length() <= Math.min(room, costs.denseRange())) {
                ends.put(range.offset(), Math.min(file.length, range.end()));
            }
        }
        long left = room;
        long start = 0;
        long end = 0;
        for (Map.Entry<Long, Long> next : ends.entrySet()) {
            long from = next.getKey();
            long to = next.getValue();
            if (start == end || from - end > costs.gap() || to - start > Math.min(room, costs.joined())) {
                left -= fetch(start, end);
                start = from;
                end = from;
            }
            if (to - start > left) {
                break;
            }
            end = to;
        }
        fetch(start, end);
    }

    private long fetch(long start, long end) throws IOException {
        if (start < end) {
            fetched.put(start, file.slice(start, end - start));
        }
        return end - start;
    }

    /**
     * Returns a slice with at least so many bytes from a position, unless the file ends first, and as many more as
     * were fetched or is worth fetching.
     *
     * @param needed the bytes that the caller expects to use now
     * @param onward how many it will go through in order and has room for
     * @param rest how many belong to the range at all
     */
    public FileSlice take(long position, long least, long needed, long onward, long rest) throws IOException {
        if (remote != null) {
            return remote.take(position, least, needed, onward, rest);
        }
        Map.Entry<Long, FileSlice> ahead = fetched.floorEntry(position);
        if (ahead != null && ahead.getValue().covers(position, least)) {
            return ahead.getValue();
        }
        return file.slice(position, Math.min(Math.max(least, Math.min(needed, rest)), file.length - position));
    }

    /** Returns a slice that covers these bytes. */
    public FileSlice slice(long position, long count) throws IOException {
        file.check(position, count);
        return remote != null ? remote.take(position, count, count, 0, count) : file.slice(position, count);
    }

    /** Appends bytes that {@link #take} did not bring along. */
    public void copy(long position, int count, ByteSink out) throws IOException {
        if (remote != null) {
            remote.copy(position, out.reserve(count), out.size(), count);
        } else {
            file.fetch(position, out.reserve(count), out.size(), count);
        }
        out.resize(out.size() + count);
    }
}
