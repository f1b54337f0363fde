package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.io.FileBytes;
import dev.inlay.internal.io.FileSlice;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.metadata.ByteRange;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Looks hashes up in a file's bloom filter, reading only their blocks where that is cheaper than reading it whole. */
final class BloomProbe {
    private BloomProbe() {}

    /** A filter that lacks the witness, the hash of a value that the chunk is known to hold, rules nothing out. */
    static boolean mightContain(
            FileBytes file, ByteRange range, boolean sealed, long[] hashes, @Nullable Long witness, int limit)
            throws IOException {
        // No CRC covers the header, so in a sealed file nothing is taken from it.
        int sealedSize = BloomFilter.sizeOfBuilt(range.length());
        ByteRange bits = sealed ? new ByteRange(range.end() - sealedSize, sealedSize) : bitsByHeader(file, range);
        if (bits == null || bits.length() <= 0) {
            return true;
        }
        int size = (int) bits.length();
        int stretch = sealed ? Math.min(size, BloomFilter.STRETCH_BYTES) : BloomFilter.BLOCK_BYTES;
        long crcBytes = sealed ? BloomFilter.crcOffset(size - 1) + Integer.BYTES : 0;
        boolean whole = size <= limit && file.prefersOneRead(size, hashes.length);
        FileSlice all = whole ? file.slice(bits.offset(), size + crcBytes) : null;
        for (long hash : hashes) {
            int block = BloomFilter.blockOffset(hash, size);
            ByteSource part = read(file, all, bits.offset() + block - block % stretch, stretch);
            if (sealed
                    && FooterSeal.crc(part.array(), part.position(), stretch)
                            != read(file, all, bits.end() + BloomFilter.crcOffset(block), Integer.BYTES)
                                    .readInt()) {
                throw new ParquetReadException("the bloom filter does not match its CRC checksum, so it is damaged");
            }
            if (BloomFilter.mightContain(part.array(), part.position() + block % stretch, hash)) {
                return true;
            }
        }
        if (witness == null) {
            return false;
        }
        ByteSource part =
                read(file, all, bits.offset() + BloomFilter.blockOffset(witness, size), BloomFilter.BLOCK_BYTES);
        return !BloomFilter.mightContain(part.array(), part.position(), witness);
    }

    /** Returns null for a filter that cannot be used. */
    static @Nullable ByteRange bitsByHeader(FileBytes file, ByteRange range) throws IOException {
        ByteSource header =
                file.read(range.offset(), Math.min(BloomFilter.MAX_HEADER_BYTES, file.length - range.offset()));
        int headerStart = header.position();
        int size = BloomFilter.readHeader(new ThriftReader(header));
        ByteRange bits = new ByteRange(range.offset() + header.position() - headerStart, size);
        file.check(bits.offset(), size);
        return range.length() > 0 && range.end() != bits.end() ? null : bits;
    }

    private static ByteSource read(FileBytes file, @Nullable FileSlice all, long position, int count)
            throws IOException {
        return all != null ? all.source(position, count) : file.read(position, count);
    }
}
