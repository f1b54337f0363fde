package dev.inlay.internal.format;

import dev.inlay.internal.buffer.ByteSink;
import dev.inlay.internal.buffer.Bytes;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.thrift.ThriftWriter;
import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays chunks of any origin out as a file. What the footer will say of them waits as bytes, so that it stays small. */
public final class FileAssembler {
    /** PAR1, as a little-endian int. */
    public static final int MAGIC = 0x31524150;

    private static final int PIECE = 1 << 16;

    private final FileOutput file;
    private final List<Field> leaves;
    private final List<RowGroupStruct> groups = new ArrayList<>();
    private final Deque<Placed> chunks = new ArrayDeque<>();
    private final ByteSink partCrcs = new ByteSink();
    private boolean sealed = true;
    private long rows;

    /** Begins a file of these columns. */
    public FileAssembler(FileOutput file, List<Field> leaves) throws IOException {
        this.file = file;
        this.leaves = leaves;
        ByteSink magic = new ByteSink();
        magic.writeInt(MAGIC);
        file.write(magic.toByteArray());
    }

    /** Writes the pages of one chunk for each column, and then their bloom filters. */
    public void addRowGroup(long numRows, List<ChunkSource> sources) throws IOException {
        if (sources.size() != leaves.size()) {
            throw new IllegalArgumentException(sources.size() + " chunks are given for " + leaves.size() + " columns");
        }
        RowGroupStruct group = new RowGroupStruct();
        group.numRows = numRows;
        group.fileOffset = file.position();
        for (ChunkSource source : sources) {
            source.writePages(file);
        }
        long pagesEnd = file.position();
        for (int column = 0; column < sources.size(); column++) {
            ChunkSource source = sources.get(column);
            place(source, leaves.get(column), group.fileOffset + group.totalCompressedSize);
            group.totalByteSize += source.metaData.totalUncompressedSize;
            group.totalCompressedSize += source.metaData.totalCompressedSize;
        }
        if (group.fileOffset + group.totalCompressedSize != pagesEnd) {
            throw new IllegalArgumentException("The pages of a row group do not have the size that its chunks state");
        }
        groups.add(group);
        rows += numRows;
    }

    private void place(ChunkSource source, Field leaf, long start) throws IOException {
        ColumnMetaData meta = source.metaData;
        if (meta.type != SchemaFormat.id(leaf.type().physical)) {
            throw new IllegalArgumentException("The chunk for " + leaf.path() + " is not " + leaf.type().physical);
        }
        long shift = start - meta.offset();
        meta.dictionaryPageOffset = meta.dictionaryPageOffset == meta.offset() ? start : 0;
        meta.dataPageOffset = Math.max(start, meta.dataPageOffset + shift);
        meta.bloomFilterOffset = source.bloomFilter.length == 0 ? 0 : file.position();
        meta.bloomFilterLength = source.bloomFilter.length;
        file.write(source.bloomFilter);
        byte[] offsetIndex = source.offsetIndex == null ? Bytes.EMPTY : source.offsetIndex.toBytes(shift);
        chunks.add(new Placed(meta.toBytes(leaf.storedPath), source.columnIndex, offsetIndex));
        if (source.headerCrcs == null) {
            sealed = false;
        } else {
            file.write(BloomFilter.crcs(source.bloomFilter));
            FooterSeal.addChunk(partCrcs, source.columnIndex, offsetIndex, source.headerCrcs);
        }
    }

    /** Writes the page indexes, the seal, the footer and the closing magic. */
    public void finish(
            FileSchema schema, boolean annotateFiles, Map<String, @Nullable String> entries, String createdBy)
            throws IOException {
        FileMetaDataStruct footer = new FileMetaDataStruct(schema);
        footer.numRows = rows;
        footer.rowGroups.addAll(groups);
        footer.units.putAll(DurationKeys.of(schema));
        footer.keyValueMetadata.putAll(DurationKeys.without(entries));
        footer.createdBy = createdBy;
        footer.columnOrders = new int[leaves.size()];
        Arrays.fill(footer.columnOrders, FileMetaDataStruct.TYPE_ORDER);

        ByteSink sink = new ByteSink();
        ThriftWriter out = new ThriftWriter(sink);
        footer.writeStart(out, annotateFiles);
        List<byte[]> pieces = writeIndexesAndGroups(sink, out);
        footer.writeUnits(out);
        pieces.add(drain(sink));
        footer.writeNotes(out);
        byte[] notes = drain(sink);
        footer.writeEnd(out);
        int length = FooterSeal.label(partCrcs, pieces, notes, sink.toByteArray());
        file.write(partCrcs.array(), 0, sealed ? partCrcs.size() : 0);
        for (byte[] piece : pieces) {
            file.write(piece);
        }
        file.write(notes);
        sink.writeInt(length);
        sink.writeInt(MAGIC);
        file.write(drain(sink));
    }

    /** Writes the page indexes to the file, and the row groups to the footer, whose full pieces it returns. */
    private List<byte[]> writeIndexesAndGroups(ByteSink sink, ThriftWriter out) throws IOException {
        ColumnChunkStruct column = new ColumnChunkStruct();
        column.columnIndexOffset = file.position();
        for (Placed chunk : chunks) {
            file.write(chunk.columnIndex);
        }
        List<byte[]> pieces = new ArrayList<>();
        for (RowGroupStruct group : groups) {
            group.writeStart(out, leaves.size());
            for (int left = leaves.size(); left > 0; left--) {
                // The footer waits in memory for its seal, so it must not be held twice.
                Placed chunk = chunks.remove();
                column.columnIndexLength = chunk.columnIndex.length;
                column.offsetIndexOffset = file.position();
                column.offsetIndexLength = chunk.offsetIndex.length;
                column.write(out.structElement(), chunk.metaData);
                column.columnIndexOffset += chunk.columnIndex.length;
                file.write(chunk.offsetIndex);
                if (sink.size() >= PIECE) {
                    pieces.add(drain(sink));
                }
            }
            group.writeEnd(out);
        }
        return pieces;
    }

    private static byte[] drain(ByteSink sink) {
        byte[] bytes = sink.toByteArray();
        sink.resize(0);
        return bytes;
    }

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Placed(byte[] metaData, byte[] columnIndex, byte[] offsetIndex) {}
}
