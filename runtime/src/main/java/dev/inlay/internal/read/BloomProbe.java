package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.BloomFilter;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.ModuleCipher;
import dev.inlay.internal.format.ModuleCipher.Part;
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

    static boolean mightContain(ByteSource bits, long[] hashes) {
        for (long hash : hashes) {
            int block = bits.position() + BloomFilter.blockOffset(hash, bits.remaining());
            if (BloomFilter.mightContain(bits.array(), block, hash)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the bits of an encrypted filter, which can only be read whole. */
    static ByteSource decrypt(FileBytes file, ByteRange range, ModuleCipher cipher, int limit) throws IOException {
        ByteSource header = module(file, range.offset(), limit);
        long next = range.offset() + header.remaining();
        int size = BloomFilter.readHeader(new ThriftReader(cipher.decrypt(Part.BLOOM_FILTER_HEADER, 0, header)));
        ByteSource bits = cipher.decrypt(Part.BLOOM_FILTER_BITS, 0, module(file, next, limit));
        if (size == 0 || size != bits.remaining()) {
            throw new ParquetReadException("the bloom filter is malformed or of an unknown kind");
        }
        return bits;
    }

    private static ByteSource module(FileBytes file, long position, int limit) throws IOException {
        long length = Integer.toUnsignedLong(file.read(position, Integer.BYTES).readInt());
        if (length > limit) {
            throw Footer.overLimit("a bloom filter has " + length + " bytes", limit, "maxFooterBytes");
        }
        return file.read(position, Integer.BYTES + length);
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
