package dev.inlay.internal.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.inlay.InputFile;
import dev.inlay.metadata.ByteRange;
import dev.inlay.testing.WatchedInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RangeReaderTest {
    private static final List<ByteRange> RANGES =
            List.of(new ByteRange(100_000, 1000), new ByteRange(4, 1000), new ByteRange(2000, 1000));

    private final ByteBuffer content = ByteBuffer.allocate(1 << 22).order(ByteOrder.LITTLE_ENDIAN);
    private final WatchedInput input = new WatchedInput(InputFile.of(content));

    /** Returns the reads and bytes that it takes to state some ranges and to take the start of each. */
    private List<Long> cost(boolean remote, List<ByteRange> ranges, long room) throws IOException {
        new Random(1).nextBytes(content.array());
        input.remote = remote;
        try (FileBytes file = new FileBytes("file", input.open())) {
            input.calls.set(0);
            input.bytesRead.set(0);
            RangeReader reader = new RangeReader(file, null);
            if (remote) {
                reader.remote.want(List.of(ranges), room);
            } else {
                reader.want(ranges, room);
            }
            for (ByteRange range : ranges) {
                FileSlice slice = reader.take(range.offset(), 4, 100, 0, range.length());
                assertEquals(
                        content.getInt((int) range.offset()),
                        slice.source(range.offset(), 4).readInt());
            }
            return List.of((long) input.calls.get(), input.bytesRead.get());
        }
    }

    @Test
    void rangesAreJoinedWhereAReadCostsMoreThanTheGap() throws IOException {
        assertEquals(List.of(2L, 2996L + 1000), cost(false, RANGES, 1 << 20));
        assertEquals(List.of(2L, 2996L + 1000 + 2 * 64), cost(true, RANGES, 1 << 20));
    }

    @Test
    void whatDoesNotFitTheRoomIsFetchedWhenItIsTaken() throws IOException {
        assertEquals(List.of(2L, 2996L + 100), cost(false, RANGES, 3500));
    }

    @Test
    void aHeaderThatRunsPastASliceIsFetchedWithWhatFollows() throws IOException {
        try (FileBytes file = new FileBytes("file", input.open())) {
            RangeReader reader = new RangeReader(file, null);
            reader.want(RANGES, 1 << 20);
            assertEquals(3000, reader.take(2990, 1, 500, 0, 9000).end());
            assertEquals(3490, reader.take(2990, 40, 500, 0, 9000).end());
        }
    }
}
