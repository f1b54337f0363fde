package dev.inlay.internal.scan;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.io.FileBytes;
import dev.inlay.internal.io.FileSlice;
import dev.inlay.internal.read.ColumnCursor;
import dev.inlay.internal.read.RowGroupReader;
import dev.inlay.internal.read.RowRanges;
import dev.inlay.metadata.ColumnChunk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Fetches neighbouring chunks in one read, where a read costs more than the bytes between them. */
final class Prefetch {
    private static final int LOCAL_GAP = 1 << 12;
    private static final int LOCAL_CHUNK = 1 << 15;
    private static final int LOCAL_WINDOW = 1 << 18;
    private static final int REMOTE_GAP = 1 << 20;

    private Prefetch() {}

    static void offer(
            FileBytes file,
            RowGroupReader group,
            List<Field> leaves,
            ColumnCursor[] cursors,
            RowRanges wanted,
            long budget)
            throws IOException {
        boolean mostRows = wanted.rowCount() > group.rows() / 2;
        long largest = !file.isRemote ? LOCAL_CHUNK : mostRows ? Math.min(budget, 1 << 30) : REMOTE_GAP / 8;
        long longest = file.isRemote ? Math.min(budget, 1 << 30) : LOCAL_WINDOW;
        TreeMap<Long, Integer> byOffset = new TreeMap<>();
        for (int column = 0; column < cursors.length; column++) {
            ColumnChunk chunk = group.chunk(leaves.get(column));
            if (chunk.totalCompressedSize() <= largest && (file.isRemote || mostRows)) {
                byOffset.put(chunk.offset(), column);
            }
        }
        List<ColumnCursor> sharing = new ArrayList<>();
        long left = budget;
        long start = 0;
        long end = 0;
        for (Map.Entry<Long, Integer> next : byOffset.entrySet()) {
            long from = next.getKey();
            long to = Math.min(
                    file.length, from + group.chunk(leaves.get(next.getValue())).totalCompressedSize());
            if (sharing.isEmpty() || from - end > (file.isRemote ? REMOTE_GAP : LOCAL_GAP) || to - start > longest) {
                left -= fetch(file, start, end, sharing);
                start = from;
            }
            if (to - start > left) {
                break;
            }
            end = to;
            sharing.add(cursors[next.getValue()]);
        }
        fetch(file, start, end, sharing);
    }

    private static long fetch(FileBytes file, long start, long end, List<ColumnCursor> sharing) throws IOException {
        if (sharing.isEmpty()) {
            return 0;
        }
        FileSlice window = file.window(start, end - start);
        for (ColumnCursor cursor : sharing) {
            cursor.offer(window);
        }
        sharing.clear();
        return end - start;
    }
}
