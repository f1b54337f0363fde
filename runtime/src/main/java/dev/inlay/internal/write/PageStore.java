package dev.inlay.internal.write;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.format.FileOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Keeps the compressed pages of one row group until it is written, in blocks that the next row group uses again. */
public final class PageStore {
    private static final int BLOCK = 1 << 18;

    final ExecutionContext context;
    /** Whether memory is so short that no buffer is taken before it is needed. */
    volatile boolean frugal;

    private final List<ByteSink> blocks = new ArrayList<>();
    /** Where the first blocks are in the spill. The others are in memory. */
    private final List<Long> spilled = new ArrayList<>(0);

    private long size;

    public PageStore(ExecutionContext context) {
        this.context = context;
    }

    /** Returns the address of a copy of a page. */
    synchronized long add(ByteSink header, ByteSink body) {
        long address = size;
        append(header);
        append(body);
        return address;
    }

    private void append(ByteSink bytes) {
        for (int done = 0, step; done < bytes.size(); done += step) {
            if (size % BLOCK == 0) {
                // The first block grows as needed, which keeps a small file small in memory.
                blocks.add(context.buffers.take(size == 0 ? bytes.size() : BLOCK));
            }
            step = Math.min(bytes.size() - done, BLOCK - (int) (size % BLOCK));
            blocks.get(blocks.size() - 1).write(bytes.array(), done, step);
            size += step;
        }
    }

    /** Moves the full blocks to disk. */
    synchronized void spill() throws IOException {
        while (spilled.size() < size / BLOCK) {
            spilled.add(context.spill().append(blocks.remove(0).array(), BLOCK));
        }
    }

    synchronized long spilledBytes() {
        return (long) BLOCK * spilled.size();
    }

    synchronized void writeTo(FileOutput file, long address, int length) throws IOException {
        for (int done = 0, step; done < length; done += step) {
            int from = (int) ((address + done) % BLOCK);
            step = Math.min(length - done, BLOCK - from);
            int block = (int) ((address + done) / BLOCK);
            if (block >= spilled.size()) {
                file.write(blocks.get(block - spilled.size()).array(), from, step);
            } else {
                ByteSink piece = context.buffers.take(step);
                context.spill().read(spilled.get(block) + from, piece.array(), step);
                file.write(piece.array(), 0, step);
                context.buffers.give(piece);
            }
        }
    }

    public synchronized void release() {
        for (ByteSink block : blocks) {
            context.buffers.give(block);
        }
        blocks.clear();
        if (!spilled.isEmpty()) {
            context.spill().free(spilledBytes());
            spilled.clear();
        }
    }
}
