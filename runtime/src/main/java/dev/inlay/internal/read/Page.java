package dev.inlay.internal.read;

import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.BufferPool;
import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.codec.Codec;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.encoding.BitPacking;
import dev.inlay.internal.encoding.Levels;
import dev.inlay.internal.encoding.RleDecoder;
import dev.inlay.internal.encoding.Transcoder;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.format.ModuleCipher;
import dev.inlay.internal.format.ModuleCipher.Part;
import dev.inlay.internal.format.PageHeader;
import dev.inlay.internal.format.WriterFaults;
import dev.inlay.internal.io.FileSlice;
import dev.inlay.internal.value.Repair;
import dev.inlay.internal.value.ValueType;
import dev.inlay.internal.work.Job;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One page of a file. As a job, it is read, verified and decompressed, and its levels are decoded. */
final class Page extends Job {
    final PageHeader header;
    final long offset;

    /** The rows that the page holds, or -1 if they are not known before it is decoded. */
    long firstRow = -1;

    long endRow = -1;

    byte @Nullable [] repetition;

    /** Null if every entry holds a value. */
    byte @Nullable [] definition;

    /** PLAIN values, or else {@link #indexes} is set. */
    ByteSource values = FileSlice.NONE.source(0, 0);

    @Nullable
    RleDecoder indexes;

    /** Set for a dictionary page. */
    @Nullable
    Dictionary dictionary;
    /** For a dictionary page: whether every row of its chunk is wanted. */
    boolean wholeChunk;

    /** Where prefixes run on from page to page: the value before this page, and once it is decoded, its last. */
    byte @Nullable [] carried;

    private final RowGroupReader group;
    final Field leaf;
    private final int ordinal;
    private final long bodyOffset;
    private FileSlice slice;
    private final List<ByteSink> borrowed = new ArrayList<>(4);
    private ByteSource content = values;
    private int indexWidth = -1;

    Page(
            RowGroupReader group,
            Field leaf,
            PageHeader header,
            int ordinal,
            long offset,
            long bodyOffset,
            FileSlice slice) {
        this.ordinal = ordinal;
        this.group = group;
        this.leaf = leaf;
        this.header = header;
        this.offset = offset;
        this.bodyOffset = bodyOffset;
        this.slice = slice;
        group.file.check(bodyOffset, header.compressedPageSize);
    }

    long end() {
        return bodyOffset + header.compressedPageSize;
    }

    /** Takes the body of a remote page now, in the order of the file, so that the page's job never waits. */
    void gather() throws IOException {
        int size = header.compressedPageSize;
        if (group.ranges.remote != null
                && !isDone()
                && !slice.covers(bodyOffset, size)
                && size <= group.config.maxPageBytes()) {
            slice = group.ranges.slice(bodyOffset, size);
        }
    }

    @Override
    protected void run() throws IOException {
        Encoding encoding = encoding(header.encoding);
        ByteSource body = body();
        if (header.type == PageHeader.DICTIONARY) {
            decodeDictionary(encoding, body);
            return;
        }
        int count = decodeLevels(body);
        if (encoding.usesDictionary() && count > 0) {
            indexWidth = body.readByte();
        }
        content = indexWidth >= 0 ? body : plain(encoding, body, count);
        rewind();
    }

    /** Puts the cursor over the values at their start. */
    void rewind() {
        values = content.duplicate();
        indexes = indexWidth >= 0 ? new RleDecoder(values, indexWidth) : null;
    }

    long size() {
        return (long) header.uncompressedPageSize + header.numValues;
    }

    /** Returns the buffers, once nothing more is read from the page. */
    void release() {
        for (ByteSink buffer : borrowed) {
            group.context.buffers.give(buffer);
        }
        borrowed.clear();
    }

    private static Encoding encoding(int id) {
        Encoding encoding = Encoding.ofId(id);
        if (encoding == null) {
            throw new ParquetReadException("a page has the unknown encoding " + id
                    + "; leave the column out of the projection, or rewrite the file with another encoding");
        }
        return encoding;
    }

    private ByteSource body() throws IOException {
        ReaderConfig config = group.config;
        int size = header.compressedPageSize;
        Transcoder.checkSize(Math.max(size, header.uncompressedPageSize), config.maxPageBytes());
        if (header.uncompressedPageSize > (long) config.maxExpansion() * size) {
            throw Footer.overLimit(
                    "a page of " + size + " bytes expands " + header.uncompressedPageSize / Math.max(size, 1)
                            + " times",
                    config.maxExpansion(),
                    "maxExpansion");
        }
        CompressionCodec codec = Objects.requireNonNull(group.chunk(leaf).codec());
        ModuleCipher cipher = group.known(leaf).cipher;
        if (cipher != null) {
            return decrypt(cipher, codec);
        }
        boolean compressed = isCompressed(codec, size);
        if (slice.covers(bodyOffset, size)) {
            ByteSource stored = verified(slice.source(bodyOffset, size));
            return compressed ? decompress(stored, codec) : stored;
        }
        ByteSink buffer = compressed ? group.context.buffers.take(size) : bodyBuffer(size);
        group.ranges.copy(bodyOffset, size, buffer);
        if (!compressed) {
            return verified(source(buffer));
        }
        ByteSource body = decompress(verified(buffer.source()), codec);
        group.context.buffers.give(buffer);
        return body;
    }

    private boolean isCompressed(CompressionCodec codec, int size) {
        // A page that is stored as it is has one size, whatever its flag says.
        return codec != CompressionCodec.UNCOMPRESSED
                && (header.isCompressed
                        || size != header.uncompressedPageSize
                        || group.hasFault(leaf, WriterFaults.COMPRESSED_FLAG));
    }

    private ByteSource decrypt(ModuleCipher cipher, CompressionCodec codec) throws IOException {
        int size = header.compressedPageSize;
        ByteSource stored = verified((slice.covers(bodyOffset, size) ? slice : group.ranges.slice(bodyOffset, size))
                .source(bodyOffset, size));
        ByteSink plain = codec == CompressionCodec.UNCOMPRESSED ? bodyBuffer(size) : borrow(size);
        // parquet-java leaves the levels of a V2 page in plain before the module, and Arrow puts them inside it.
        long levels = (long) header.repetitionLevelsByteLength + header.definitionLevelsByteLength;
        long module = size - levels - Integer.BYTES;
        if (levels > 0 && module > 0 && Bytes.getInt(stored.array(), stored.position() + (int) levels) == module) {
            plain.write(stored.array(), stored.take(levels), (int) levels);
        }
        cipher.decrypt(header.isData() ? Part.DATA_PAGE : Part.DICTIONARY_PAGE, ordinal, stored, plain);
        if (stored.remaining() > 0) {
            throw new ParquetReadException("an encrypted page is shorter than its header says, so it has been changed");
        }
        return isCompressed(codec, plain.size()) ? decompress(plain.source(), codec) : source(plain);
    }

    private ByteSource verified(ByteSource stored) {
        if (header.hasCrc
                && group.config.verifyChecksums()
                && FooterSeal.crc(stored.array(), stored.position(), stored.remaining()) != header.crc) {
            throw new ParquetReadException("the page's CRC checksum does not match, so it is damaged");
        }
        return stored;
    }

    private ByteSource decompress(ByteSource stored, CompressionCodec type) {
        ByteSink body = bodyBuffer(header.uncompressedPageSize);
        // The levels of a V2 page are never compressed.
        long levels = (long) header.repetitionLevelsByteLength + header.definitionLevelsByteLength;
        body.write(stored.array(), stored.take(levels), (int) levels);
        if (levels > header.uncompressedPageSize) {
            throw new ParquetReadException("a page's levels are longer than the page");
        }
        Codec codec = group.context.codecs.take(type);
        try {
            codec.decompress(
                    stored.array(),
                    stored.position(),
                    stored.remaining(),
                    header.uncompressedPageSize - (int) levels,
                    body);
        } finally {
            group.context.codecs.give(type, codec);
        }
        return source(body);
    }

    /** A dictionary of byte strings stays in its page's buffer, and so does a value too large to copy. */
    private ByteSink bodyBuffer(int size) {
        boolean kept = size > BufferPool.LARGEST_POOLED
                || (header.type == PageHeader.DICTIONARY && leaf.type().isBytes());
        return kept && leaf.type().isBytes() ? new ByteSink() : borrow(size);
    }

    private ByteSource source(ByteSink buffer) {
        ByteSource source = buffer.source();
        if (!borrowed.contains(buffer)) {
            source.markPermanent();
        }
        return source;
    }

    private ByteSink borrow(long size) {
        ByteSink buffer = group.context.buffers.take(size);
        borrowed.add(buffer);
        return buffer;
    }

    private void decodeDictionary(Encoding encoding, ByteSource body) {
        if (encoding != Encoding.PLAIN && encoding != Encoding.PLAIN_DICTIONARY) {
            throw new ParquetReadException("a dictionary page claims the encoding " + encoding);
        }
        Vector entries = leaf.type().newVector();
        entries.readPlain(plain(Encoding.PLAIN, body, header.numValues), header.numValues);
        dictionary = new Dictionary(entries, wholeChunk);
        release();
    }

    private ByteSource plain(Encoding encoding, ByteSource body, int count) {
        ByteSource stored = transcoded(encoding, body, count);
        Repair repair = leaf.type().repair;
        return repair == null ? stored : repair.apply(stored, count);
    }

    private ByteSource transcoded(Encoding encoding, ByteSource body, int count) {
        ValueType type = leaf.type();
        if (encoding == Encoding.PLAIN && type.physical != PhysicalType.BOOLEAN) {
            return body;
        }
        ByteSink scratch = borrow(type.width > 0 ? (long) count * type.width : body.remaining() + 4L * count);
        Transcoder transcoder = new Transcoder(type.physical, type.width);
        if (carried != null) {
            transcoder.carry(carried);
        }
        ByteSource decoded = transcoder.decode(encoding, body, count, scratch, group.config.maxPageBytes());
        carried = carried == null ? null : transcoder.lastValue();
        return decoded;
    }

    /** Returns how many of the entries hold a value. */
    private int decodeLevels(ByteSource body) {
        int entries = header.numValues;
        boolean v2 = header.type == PageHeader.DATA_V2;
        ByteSource repetitions = v2 ? body.slice(header.repetitionLevelsByteLength) : body;
        ByteSource definitions = v2 ? body.slice(header.definitionLevelsByteLength) : body;
        byte[] repeated = leaf.repetition == 0
                ? null
                : levels(repetitions, header.repetitionLevelEncoding, leaf.repetition, false);
        byte[] defined = leaf.definition == 0
                ? null
                : levels(definitions, header.definitionLevelEncoding, leaf.definition, true);
        repetition = repeated;
        definition = defined;
        if (firstRow >= 0) {
            int rows = entries - (repeated == null ? 0 : Levels.countAtLeast(repeated, 0, entries, 1));
            if (rows != endRow - firstRow) {
                throw new ParquetReadException(
                        "a page has " + rows + " rows, but the offset index says " + (endRow - firstRow));
            }
        }
        return defined == null ? entries : Levels.countAtLeast(defined, 0, entries, leaf.definition);
    }

    private byte @Nullable [] levels(ByteSource in, int encodingId, int max, boolean omitIfAllMax) {
        int entries = header.numValues;
        int width = BitPacking.width(max);
        Encoding encoding = encoding(encodingId);
        RleDecoder runs = null;
        if (encoding == Encoding.RLE) {
            runs = new RleDecoder(header.type == PageHeader.DATA_V2 ? in : in.slice(in.readInt()), width);
            if (omitIfAllMax && runs.startsWithRun(max, entries)) {
                return null;
            }
        } else if (encoding != Encoding.BIT_PACKED) {
            throw new ParquetReadException("a page's levels claim the encoding " + encoding);
        }
        Transcoder.checkSize(entries, group.config.maxPageBytes());
        byte[] levels = borrow(entries).reserve(entries);
        if (runs != null) {
            runs.readBytes(levels, entries);
        } else {
            Levels.readBitPacked(in, width, levels, entries);
        }
        if (Integer.bitCount(max + 1) != 1 && Levels.countAtLeast(levels, 0, entries, max + 1) > 0) {
            throw new ParquetReadException("a page has a level above the column's greatest, " + max);
        }
        return levels;
    }
}
