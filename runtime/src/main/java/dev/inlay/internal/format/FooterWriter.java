package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.internal.thrift.WireType;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.Statistics;
import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the metadata of row groups, already as bytes so that it stays small, and writes the end of the file. */
public final class FooterWriter {
    /** PAR1, as a little-endian int. */
    public static final int MAGIC = 0x31524150;

    private static final int PIECE = 1 << 16;

    private final List<Group> groups = new ArrayList<>();
    private final ByteSink partCrcs = new ByteSink();
    private final int dataPageType;
    private Group current = new Group();

    public FooterWriter(int dataPageType) {
        this.dataPageType = dataPageType;
    }

    /** Writes the opening magic. */
    public static void begin(FileOutput file) throws IOException {
        ByteSink magic = new ByteSink();
        magic.writeInt(MAGIC);
        file.write(magic.toByteArray());
    }

    /**
     * Adds the next chunk of the open row group. The chunk's own index ranges are not used.
     *
     * @param headerCrcs those of the dictionary page's header, or 0, and of each data page's
     */
    public void addChunk(
            ColumnChunk chunk, @Nullable ColumnIndex columnIndex, OffsetIndex offsetIndex, int[] headerCrcs) {
        if (current.chunks.isEmpty()) {
            current.offset = chunk.offset();
        }
        current.uncompressedSize += chunk.totalUncompressedSize();
        current.compressedSize += chunk.totalCompressedSize();
        Chunk encoded = new Chunk(
                encode(chunk), columnIndex == null ? Bytes.EMPTY : columnIndex.toBytes(), offsetIndex.toBytes());
        current.chunks.add(encoded);
        partCrcs.writeInt(FooterSeal.DICTIONARY_HEADER + headerCrcs.length);
        partCrcs.writeInt(FooterSeal.crc(encoded.columnIndex, 0, encoded.columnIndex.length));
        partCrcs.writeInt(FooterSeal.crc(encoded.offsetIndex, 0, encoded.offsetIndex.length));
        for (int headerCrc : headerCrcs) {
            partCrcs.writeInt(headerCrc);
        }
    }

    public void endRowGroup(long rows) {
        current.rows = rows;
        groups.add(current);
        current = new Group();
    }

    /** Writes the page indexes, the seal, the footer and the closing magic. */
    public void write(
            FileOutput file,
            FileSchema schema,
            boolean annotateFiles,
            int columns,
            Map<String, @Nullable String> entries,
            String createdBy)
            throws IOException {
        long columnIndexAt = writeIndexes(file, true);
        long offsetIndexAt = writeIndexes(file, false);
        List<byte[]> pieces = new ArrayList<>();
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).i32(1, 1);
        SchemaFormat.write(schema, annotateFiles, out);
        long rows = 0;
        for (Group group : groups) {
            rows += group.rows;
        }
        out.i64(3, rows).list(4, WireType.STRUCT, groups.size());
        for (Group group : groups) {
            out.structElement().list(1, WireType.STRUCT, columns);
            for (Chunk chunk : group.chunks) {
                out.structElement().i64(2, 0).struct(3, chunk.metaData);
                out.i64(4, offsetIndexAt).i32(5, chunk.offsetIndex.length);
                if (chunk.columnIndex.length > 0) {
                    out.i64(6, columnIndexAt).i32(7, chunk.columnIndex.length);
                }
                out.end();
                offsetIndexAt += chunk.offsetIndex.length;
                columnIndexAt += chunk.columnIndex.length;
                if (sink.size() >= PIECE) {
                    pieces.add(drain(sink));
                }
            }
            // The footer waits in memory for its seal, so it must not be held twice.
            group.chunks.clear();
            out.i64(2, group.uncompressedSize)
                    .i64(3, group.rows)
                    .i64(5, group.offset)
                    .i64(6, group.compressedSize)
                    .end();
        }
        Map<String, @Nullable String> units = DurationKeys.of(schema);
        Map<String, @Nullable String> own = DurationKeys.without(entries);
        if (units.size() + own.size() > 0) {
            out.list(5, WireType.STRUCT, units.size() + own.size());
        }
        writeEntries(units, out);
        pieces.add(drain(sink));
        writeEntries(own, out);
        out.string(6, createdBy);
        byte[] notes = drain(sink);
        out.list(7, WireType.STRUCT, columns);
        for (int column = 0; column < columns; column++) {
            out.structElement().struct(1).end().end();
        }
        out.end();
        int length = FooterSeal.label(partCrcs, pieces, notes, sink.toByteArray());
        file.write(partCrcs.array(), 0, partCrcs.size());
        for (byte[] piece : pieces) {
            file.write(piece);
        }
        file.write(notes);
        sink.writeInt(length);
        sink.writeInt(MAGIC);
        file.write(drain(sink));
    }

    private static byte[] drain(ByteSink sink) {
        byte[] bytes = sink.toByteArray();
        sink.resize(0);
        return bytes;
    }

    private long writeIndexes(FileOutput file, boolean bounds) throws IOException {
        long start = file.position();
        for (Group group : groups) {
            for (Chunk chunk : group.chunks) {
                file.write(bounds ? chunk.columnIndex : chunk.offsetIndex);
            }
        }
        return start;
    }

    private static void writeEntries(Map<String, @Nullable String> entries, ThriftWriter out) {
        for (Map.Entry<String, @Nullable String> entry : entries.entrySet()) {
            out.structElement().string(1, entry.getKey());
            String value = entry.getValue();
            if (value != null) {
                out.string(2, value);
            }
            out.end();
        }
    }

    private byte[] encode(ColumnChunk chunk) {
        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink).i32(1, SchemaFormat.id(chunk.type()));
        out.list(2, WireType.I32, chunk.encodings().size());
        for (Encoding encoding : chunk.encodings()) {
            out.element(encoding.id());
        }
        out.list(3, WireType.BINARY, chunk.path().size());
        for (String name : chunk.path()) {
            out.element(name);
        }
        out.i32(4, chunk.codecId()).i64(5, chunk.numValues());
        out.i64(6, chunk.totalUncompressedSize())
                .i64(7, chunk.totalCompressedSize())
                .i64(9, chunk.dataPageOffset());
        boolean dictionary = chunk.dictionaryPageOffset() > 0;
        if (dictionary) {
            out.i64(11, chunk.dictionaryPageOffset());
        }
        encode(Objects.requireNonNull(chunk.statistics()), out.struct(12));
        out.list(13, WireType.STRUCT, chunk.dataPages().size() + (dictionary ? 1 : 0));
        if (dictionary) {
            out.structElement()
                    .i32(1, PageHeader.DICTIONARY)
                    .i32(2, Encoding.PLAIN.id())
                    .i32(3, 1)
                    .end();
        }
        for (Map.Entry<Encoding, Integer> pages : chunk.dataPages().entrySet()) {
            out.structElement()
                    .i32(1, dataPageType)
                    .i32(2, pages.getKey().id())
                    .i32(3, pages.getValue())
                    .end();
        }
        ByteRange bloomFilter = chunk.bloomFilter();
        if (bloomFilter != null) {
            out.i64(14, bloomFilter.offset()).i32(15, (int) bloomFilter.length());
        }
        out.end();
        return sink.toByteArray();
    }

    private static void encode(Statistics statistics, ThriftWriter out) {
        out.i64(3, Objects.requireNonNull(statistics.nullCount()));
        byte[] min = statistics.minValue();
        byte[] max = statistics.maxValue();
        if (min != null && max != null) {
            out.binary(5, max)
                    .binary(6, min)
                    .bool(7, statistics.isMaxValueExact())
                    .bool(8, statistics.isMinValueExact());
        }
        Long nanCount = statistics.nanCount();
        if (nanCount != null) {
            out.i64(9, nanCount);
        }
        out.end();
    }

    private static final class Group {
        final List<Chunk> chunks = new ArrayList<>();
        long rows;
        long offset;
        long uncompressedSize;
        long compressedSize;
    }

    private static final class Chunk {
        final byte[] metaData;
        final byte[] columnIndex;
        final byte[] offsetIndex;

        Chunk(byte[] metaData, byte[] columnIndex, byte[] offsetIndex) {
            this.metaData = metaData;
            this.columnIndex = columnIndex;
            this.offsetIndex = offsetIndex;
        }
    }
}
