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
    private final List<ByteSink> blocks = new ArrayList<>();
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

    synchronized void writeTo(FileOutput file, long address, int length) throws IOException {
        for (int done = 0, step; done < length; done += step) {
            int from = (int) ((address + done) % BLOCK);
            step = Math.min(length - done, BLOCK - from);
            file.write(blocks.get((int) ((address + done) / BLOCK)).array(), from, step);
        }
    }

    public synchronized void release() {
        for (ByteSink block : blocks) {
            context.buffers.give(block);
        }
        blocks.clear();
    }
}
