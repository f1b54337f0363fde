package dev.inlay.internal.encoding;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import java.util.Arrays;

/**
 * Turns a page's values from any encoding without a dictionary into PLAIN, and back. The rest of the engine then knows
 * two encodings only, and skipping is always cheap. Here PLAIN booleans are one to a byte.
 */
public final class Transcoder {
    private final PhysicalType type;
    /** The bytes in each value, or 0 if each has a length prefix. */
    private final int width;

    private byte[] lastValue = Bytes.EMPTY;
    private boolean carries;

    public Transcoder(PhysicalType type, int width) {
        this.type = type;
        this.width = width;
    }

    /** Lets a page's first value take its prefix from this one, the last of the page before. */
    public void carry(byte[] value) {
        lastValue = value;
        carries = true;
    }

    /** Returns what to {@link #carry} into the next page. */
    public byte[] lastValue() {
        return lastValue;
    }

    /** Returns a cursor over PLAIN values: {@code in} itself, or {@code scratch} filled with at most {@code limit} bytes. */
    public ByteSource decode(Encoding encoding, ByteSource in, int count, ByteSink scratch, int limit) {
        if (count == 0 || (encoding == Encoding.PLAIN && type != PhysicalType.BOOLEAN)) {
            return in;
        }
        if (!encoding.supports(type)) {
            throw misfit(encoding);
        }
        checkSize((long) count * (width == 0 ? 4 : width), limit);
        scratch.resize(0);
        // As expressions, these switches do not compile until they have every encoding.
        return switch (encoding) {
            case PLAIN -> {
                BitPacking.unpackBytes(in.array(), in.take((count + 7L) >>> 3), 1, scratch.reserve(count), 0, count);
                scratch.resize(count);
                yield scratch.source();
            }
            case RLE -> {
                new RleDecoder(in.slice(in.readInt()), 1).readBytes(scratch.reserve(count), count);
                scratch.resize(count);
                yield scratch.source();
            }
            case DELTA_BINARY_PACKED -> {
                DeltaPacking.decode(in, count, width, scratch);
                yield scratch.source();
            }
            case BYTE_STREAM_SPLIT ->
                transpose(in.array(), in.take((long) count * width), width, count, scratch)
                        .source();
            case DELTA_LENGTH_BYTE_ARRAY -> decodeBinaries(false, in, count, scratch, limit);
            case DELTA_BYTE_ARRAY -> decodeBinaries(true, in, count, scratch, limit);
            case PLAIN_DICTIONARY, RLE_DICTIONARY, BIT_PACKED -> throw misfit(encoding);
        };
    }

    private ParquetReadException misfit(Encoding encoding) {
        return new ParquetReadException("a page of " + type + " values claims the encoding " + encoding);
    }

    /** Appends {@code count} PLAIN values in another encoding, and returns {@code out}. */
    public ByteSink encode(Encoding encoding, ByteSink plain, int count, ByteSink out) {
        byte[] values = plain.reserve(0);
        return switch (encoding) {
            case PLAIN -> {
                if (type == PhysicalType.BOOLEAN) {
                    Bytes.putLong(values, count, 0);
                    BitPacking.packBytes(values, 0, count, 1, out);
                } else {
                    out.write(plain);
                }
                yield out;
            }
            case RLE -> {
                int prefix = out.size();
                out.writeInt(0);
                RleEncoder.encode(values, count, 1, out);
                Bytes.putInt(out.array(), prefix, out.size() - prefix - 4);
                yield out;
            }
            case DELTA_BINARY_PACKED -> {
                DeltaPacking.encode(values, count, width, out);
                yield out;
            }
            case BYTE_STREAM_SPLIT -> transpose(values, 0, count, width, out);
            case DELTA_LENGTH_BYTE_ARRAY -> encodeBinaries(false, plain.source(), count, out);
            case DELTA_BYTE_ARRAY -> encodeBinaries(true, plain.source(), count, out);
            case PLAIN_DICTIONARY, RLE_DICTIONARY, BIT_PACKED ->
                throw new IllegalArgumentException(encoding + " does not encode values by themselves");
        };
    }

    /** Throws if something decoded from a page would pass the reader's limit. */
    public static void checkSize(long bytes, int limit) {
        if (bytes > limit) {
            throw new ParquetReadException("a page needs " + bytes + " bytes, above the limit of " + limit
                    + "; if the file is sound, raise ReaderConfig.maxPageBytes or the heap, which it follows");
        }
    }

    /** Appends a matrix of bytes column by column. The longer side is the inner loop. */
    private static ByteSink transpose(byte[] source, int start, int rows, int columns, ByteSink out) {
        byte[] target = out.reserve((long) rows * columns);
        int base = out.size();
        boolean tall = rows > columns;
        int sourceStep = tall ? columns : 1;
        int targetStep = tall ? 1 : rows;
        for (int line = 0; line < Math.min(rows, columns); line++) {
            int from = start + (tall ? line : line * columns);
            int to = base + (tall ? line * rows : line);
            for (int i = 0; i < Math.max(rows, columns); i++) {
                target[to + i * targetStep] = source[from + i * sourceStep];
            }
        }
        out.resize(base + rows * columns);
        return out;
    }

    private ByteSource decodeBinaries(boolean sharesPrefixes, ByteSource in, int count, ByteSink out, int limit) {
        checkSize(4L * count, limit);
        ByteSink prefixes = new ByteSink();
        ByteSink suffixes = new ByteSink();
        if (sharesPrefixes) {
            DeltaPacking.decode(in, count, 4, prefixes);
        }
        DeltaPacking.decode(in, count, 4, suffixes);
        int previous = 0;
        int previousLength = lastValue.length;
        for (int i = 0; i < count; i++) {
            int shared = sharesPrefixes ? Bytes.getInt(prefixes.array(), 4 * i) : 0;
            int suffix = Bytes.getInt(suffixes.array(), 4 * i);
            int suffixStart = in.take(suffix);
            if (shared < 0 || shared > previousLength || (width > 0 && shared + suffix != width)) {
                throw new ParquetReadException("a value has a prefix of " + shared + " bytes and a suffix of " + suffix
                        + ", which do not fit the value before it or the column");
            }
            checkSize(out.size() + 4L + shared + suffix, limit);
            if (width == 0) {
                out.writeInt(shared + suffix);
            }
            int start = out.size();
            if (shared > 0) {
                out.write(i == 0 ? lastValue : out.array(), previous, shared);
            }
            out.write(in.array(), suffixStart, suffix);
            previous = start;
            previousLength = shared + suffix;
        }
        if (carries) {
            lastValue = Arrays.copyOfRange(out.array(), previous, previous + previousLength);
        }
        return out.source();
    }

    private ByteSink encodeBinaries(boolean sharesPrefixes, ByteSource plain, int count, ByteSink out) {
        ByteSink prefixes = new ByteSink();
        ByteSink lengths = new ByteSink();
        ByteSink suffixes = new ByteSink();
        byte[] bytes = plain.array();
        int previous = 0;
        int previousEnd = 0;
        for (int i = 0; i < count; i++) {
            int length = width == 0 ? plain.readInt() : width;
            int start = plain.take(length);
            int differing =
                    sharesPrefixes ? Arrays.mismatch(bytes, previous, previousEnd, bytes, start, start + length) : 0;
            int shared = differing < 0 ? length : differing;
            prefixes.writeInt(shared);
            lengths.writeInt(length - shared);
            suffixes.write(bytes, start + shared, length - shared);
            previous = start;
            previousEnd = start + length;
        }
        if (sharesPrefixes) {
            DeltaPacking.encode(prefixes.array(), count, 4, out);
        }
        DeltaPacking.encode(lengths.array(), count, 4, out);
        out.write(suffixes);
        return out;
    }
}
