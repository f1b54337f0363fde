package dev.inlay.internal.write;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.disk.Spill;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Sorts any amount of records by their keys, as unsigned bytes, in bounded memory. Equal keys keep their order. */
public final class SortedRuns {
    private static final int BLOCK = 1 << 14;
    private static final int MOST_MERGED = 64;
    private static final int BYTES_PER_ENTRY = 72;

    /** Takes the records in order. The bytes of a value last until it returns. */
    public interface Receiver {
        void accept(byte[] key, ByteSource value) throws IOException;
    }

    @SuppressWarnings("ArrayRecordComponent") // They are never compared whole.
    private record Entry(byte[] key, byte[] value) {}

    private final Spill spill;
    private final List<Entry> entries = new ArrayList<>();
    private List<Run> runs = new ArrayList<>();
    private long heldBytes;

    public SortedRuns(Spill spill) {
        this.spill = spill;
    }

    /** Adds a record. If that makes more than so many bytes in memory, they go to disk. */
    public void add(byte[] key, ByteSink value, long mostHeld) throws IOException {
        entries.add(new Entry(key, Arrays.copyOf(value.array(), value.size() + Bytes.SLACK)));
        heldBytes += (long) BYTES_PER_ENTRY + key.length + value.size();
        if (heldBytes > Math.max(mostHeld, BLOCK)) {
            spillEntries();
        }
    }

    public long heldBytes() {
        return heldBytes;
    }

    /** Gives out all the records, once. */
    public void drainTo(Receiver receiver) throws IOException {
        if (runs.isEmpty()) {
            drainEntries(receiver);
            return;
        }
        spillEntries();
        while (runs.size() > MOST_MERGED) {
            List<Run> longer = new ArrayList<>();
            for (int from = 0; from < runs.size(); from += MOST_MERGED) {
                Run run = new Run(longer.size());
                merge(runs.subList(from, Math.min(runs.size(), from + MOST_MERGED)), run);
                run.flush();
                longer.add(run);
            }
            runs = longer;
        }
        merge(runs, receiver);
    }

    private void spillEntries() throws IOException {
        Run run = new Run(runs.size());
        drainEntries(run);
        run.flush();
        runs.add(run);
    }

    private void drainEntries(Receiver receiver) throws IOException {
        entries.sort((a, b) -> Arrays.compareUnsigned(a.key, b.key));
        for (Entry entry : entries) {
            receiver.accept(entry.key, new ByteSource(entry.value, 0, entry.value.length - Bytes.SLACK));
        }
        entries.clear();
        heldBytes = 0;
    }

    private static void merge(List<Run> runs, Receiver receiver) throws IOException {
        PriorityQueue<Run> heads =
                new PriorityQueue<>(Comparator.<Run, byte[]>comparing(run -> run.key, Arrays::compareUnsigned)
                        .thenComparingInt(run -> run.age));
        for (Run run : runs) {
            if (run.nextKey()) {
                heads.add(run);
            }
        }
        for (Run run = heads.poll(); run != null; run = heads.poll()) {
            receiver.accept(run.key, run.value());
            if (run.nextKey()) {
                heads.add(run);
            }
        }
    }

    /** Sorted records on disk, in blocks of whole records. It is written, and then read once. */
    private final class Run implements Receiver {
        final int age;
        byte[] key = Bytes.EMPTY;

        /** The position and the length of each block. */
        private final ByteSink places = new ByteSink();

        private final ByteSink block = new ByteSink();
        private ByteSource placesLeft = new ByteSource(Bytes.EMPTY, 0, 0);
        private ByteSource records = placesLeft;

        Run(int age) {
            this.age = age;
        }

        @Override
        public void accept(byte[] newKey, ByteSource value) throws IOException {
            block.writeVarint(newKey.length);
            block.write(newKey);
            block.writeVarint(value.remaining());
            block.write(value.array(), value.position(), value.remaining());
            if (block.size() >= BLOCK) {
                writeBlock();
            }
        }

        private void writeBlock() throws IOException {
            places.writeVarint(spill.append(block.array(), block.size()));
            places.writeVarint(block.size());
            block.resize(0);
        }

        void flush() throws IOException {
            if (block.size() > 0) {
                writeBlock();
            }
            block.clear(0);
            placesLeft = places.source();
        }

        boolean nextKey() throws IOException {
            if (records.remaining() == 0) {
                block.clear(placesLeft.remaining() == 0 ? 0 : 4 * BLOCK);
                records = block.source();
                if (placesLeft.remaining() == 0) {
                    return false;
                }
                long position = placesLeft.readVarint();
                int length = (int) placesLeft.readVarint();
                spill.read(position, block.reserve(length), length);
                spill.free(length);
                records = new ByteSource(block.array(), 0, length);
            }
            ByteSource bytes = value();
            key = Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.end());
            return true;
        }

        ByteSource value() {
            return records.slice(records.readVarint());
        }
    }
}
