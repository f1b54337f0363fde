package dev.inlay.internal.chunk;

import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import java.io.IOException;

/** Looks hashes up in a file's bloom filter, reading only their blocks where that is cheaper than reading it whole. */
final class BloomProbe {
    /** One more read costs about as much as this many more bytes. */
    private static final int LOCAL_READ_COST = 1 << 13;

    private static final int REMOTE_READ_COST = 1 << 20;

    private BloomProbe() {}

    static boolean mightContain(FileBytes file, ByteRange range, long[] hashes, int limit) throws IOException {
        ByteSource header =
                file.read(range.offset(), Math.min(BloomFilter.MAX_HEADER_BYTES, file.length - range.offset()));
        int headerStart = header.position();
        int size = BloomFilter.readHeader(new ThriftReader(header));
        long bits = range.offset() + header.position() - headerStart;
        if (size == 0 || (range.length() > 0 && range.end() != bits + size)) {
            return true;
        }
        boolean whole =
                size <= Math.min(limit, (long) hashes.length * (file.isRemote ? REMOTE_READ_COST : LOCAL_READ_COST));
        Window all = whole ? file.window(bits, size) : null;
        for (long hash : hashes) {
            long at = bits + BloomFilter.blockOffset(hash, size);
            ByteSource block =
                    all != null ? all.slice(at, BloomFilter.BLOCK_BYTES) : file.read(at, BloomFilter.BLOCK_BYTES);
            if (BloomFilter.mightContain(block.array(), block.position(), hash)) {
                return true;
            }
        }
        return false;
    }
}
