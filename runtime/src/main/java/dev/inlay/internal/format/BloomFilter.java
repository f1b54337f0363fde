package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.thrift.ThriftWriter;
import java.util.Arrays;

/** The split block bloom filter: a value sets one bit in each of the eight words of one block. */
public final class BloomFilter {
    public static final int BLOCK_BYTES = 32;
    /** No header that this class understands is longer. */
    public static final int MAX_HEADER_BYTES = 64;
    /** In a sealed file, so many bytes of the bits share a CRC, so that a probe need not read the rest. */
    public static final int STRETCH_BYTES = 1 << 10;

    private static final int MAX_BYTES = 128 << 20;
    private static final int[] SALTS = {
        0x47b6137b, 0x44974d91, 0x8824ad5b, 0xa2b7289d, 0x705495c7, 0x2df1424b, 0x9efc4947, 0x5c6bfb31
    };

    private BloomFilter() {}

    /** Returns the header and the bits of a filter of these hashes. */
    public static byte[] build(long[] hashes, int count, double falsePositives) {
        double bits = -8.0 * count / Math.log1p(-Math.pow(falsePositives, 1.0 / 8));
        // Some readers insist on a power of two.
        int size = Integer.highestOneBit(((int) Math.min(MAX_BYTES, Math.max(BLOCK_BYTES, bits / 8))) * 2 - 1);
        ByteSink header = new ByteSink();
        new ThriftWriter(header)
                .i32(1, size)
                .union(2, 1)
                .union(3, 1)
                .union(4, 1)
                .end();
        byte[] filter = Arrays.copyOf(header.toByteArray(), header.size() + size);
        for (int i = 0; i < count; i++) {
            int block = header.size() + blockOffset(hashes[i], size);
            for (int word = 0; word < SALTS.length; word++) {
                int at = block + 4 * word;
                Bytes.putInt(filter, at, Bytes.getInt(filter, at) | mask(hashes[i], word));
            }
        }
        return filter;
    }

    /** Returns the size of the bits in a filter of this length from {@link #build}, whose header is less than a block. */
    public static int sizeOfBuilt(long length) {
        return (int) length & -BLOCK_BYTES;
    }

    /** Returns the CRC of each stretch of a filter from {@link #build}. They follow it, outside its stated length. */
    public static byte[] crcs(byte[] filter) {
        ByteSink crcs = new ByteSink();
        for (int at = filter.length - sizeOfBuilt(filter.length); at < filter.length; at += STRETCH_BYTES) {
            crcs.writeInt(FooterSeal.crc(filter, at, Math.min(STRETCH_BYTES, filter.length - at)));
        }
        return crcs.toByteArray();
    }

    /** Returns where, among the {@link #crcs}, that of this byte of the bits starts. */
    public static int crcOffset(int offset) {
        return offset / STRETCH_BYTES * Integer.BYTES;
    }

    /** Reads a header, and returns the size of the bits after it, or 0 for a kind of filter that is not known here. */
    public static int readHeader(ThriftReader in) {
        int size = 0;
        boolean known = true;
        for (int field = in.firstField(); field != ThriftReader.STOP; field = in.nextField(field)) {
            switch (field) {
                case 1 -> size = in.readInt();
                case 2, 3, 4 -> known &= in.readUnion() == 1;
                default -> in.skip();
            }
        }
        return known && size > 0 && size % BLOCK_BYTES == 0 ? size : 0;
    }

    /** Returns where the block of a hash starts, in bits of this size. */
    public static int blockOffset(long hash, int size) {
        return (int) (((hash >>> 32) * (size / BLOCK_BYTES)) >>> 32) * BLOCK_BYTES;
    }

    public static boolean mightContain(byte[] bytes, int block, long hash) {
        for (int word = 0; word < SALTS.length; word++) {
            if ((Bytes.getInt(bytes, block + 4 * word) & mask(hash, word)) == 0) {
                return false;
            }
        }
        return true;
    }

    private static int mask(long hash, int word) {
        return 1 << (((int) hash * SALTS[word]) >>> 27);
    }
}
