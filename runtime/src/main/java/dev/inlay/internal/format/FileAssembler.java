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

    /** PARE, of a file whose footer is encrypted. */
    public static final int ENCRYPTED_MAGIC = 0x45524150;

    private static final int PIECE = 1 << 16;

    private final FileOutput file;
    private final List<Field> leaves;
    private final List<RowGroupStruct> groups = new ArrayList<>();
    private final Deque<Placed> chunks = new ArrayDeque<>();
    private final ByteSink partCrcs = new ByteSink();
    private final @Nullable FileEncryptor encryptor;
    private boolean sealed = true;
    private long rows;

    /** Begins a file of these columns. */
    public FileAssembler(FileOutput file, List<Field> leaves, @Nullable EncryptionPlan encryption) throws IOException {
        encryptor = encryption == null ? null : new FileEncryptor(encryption);
        this.file = file;
        this.leaves = leaves;
        ByteSink magic = new ByteSink();
        magic.writeInt(encryptor == null ? MAGIC : encryptor.magic());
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
        group.ordinal = encryptor == null ? -1 : groups.size();
        for (int column = 0; column < sources.size(); column++) {
            ModuleCipher cipher = cipherOf(column);
            if (cipher == null) {
                sources.get(column).writePages(file);
            } else {
                PageEncryptor.write(sources.get(column), cipher, file);
            }
        }
        long pagesEnd = file.position();
        for (int column = 0; column < sources.size(); column++) {
            ChunkSource source = sources.get(column);
            place(source, column, group.fileOffset + group.totalCompressedSize);
            group.totalByteSize += source.metaData.totalUncompressedSize;
            group.totalCompressedSize += source.metaData.totalCompressedSize;
        }
        if (group.fileOffset + group.totalCompressedSize != pagesEnd) {
            throw new IllegalArgumentException("The pages of a row group do not have the size that its chunks state");
        }
        groups.add(group);
        rows += numRows;
    }

    private @Nullable ModuleCipher cipherOf(int column) {
        return encryptor == null ? null : encryptor.cipher(groups.size(), column);
    }

    private void place(ChunkSource source, int column, long start) throws IOException {
        Field leaf = leaves.get(column);
        ModuleCipher cipher = cipherOf(column);
        ColumnMetaData meta = source.metaData;
        if (meta.type != SchemaFormat.id(leaf.type().physical)) {
            throw new IllegalArgumentException("The chunk for " + leaf.path() + " is not " + leaf.type().physical);
        }
        long shift = start - meta.offset();
        meta.dictionaryPageOffset = meta.dictionaryPageOffset == meta.offset() ? start : 0;
        meta.dataPageOffset = Math.max(start, meta.dataPageOffset + shift);
        byte[] bloomFilter =
                cipher == null ? source.bloomFilter : FileEncryptor.bloomFilter(cipher, source.bloomFilter);
        meta.bloomFilterOffset = bloomFilter.length == 0 ? 0 : file.position();
        meta.bloomFilterLength = bloomFilter.length;
        file.write(bloomFilter);
        byte[] offsetIndex = source.offsetIndex == null ? Bytes.EMPTY : source.offsetIndex.toBytes(shift);
        if (encryptor == null || cipher == null) {
            chunks.add(new Placed(meta.toBytes(leaf.storedPath), source.columnIndex, offsetIndex, null));
        } else {
            ColumnChunkStruct struct = new ColumnChunkStruct();
            chunks.add(new Placed(
                    encryptor.describe(struct, column, cipher, meta, leaf.storedPath),
                    cipher.encrypt(ModuleCipher.Part.COLUMN_INDEX, source.columnIndex),
                    cipher.encrypt(ModuleCipher.Part.OFFSET_INDEX, offsetIndex),
                    struct));
        }
        // A seal is in plain, and so would show the CRCs of secrets.
        if (source.headerCrcs == null || encryptor != null) {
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
        footer.algorithm = encryptor == null ? null : encryptor.statedInFooter();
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
        if (encryptor != null) {
            ByteSink whole = new ByteSink();
            pieces.forEach(whole::write);
            whole.write(notes);
            whole.write(sink);
            encryptor.writeFooter(whole, file);
            return;
        }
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
        long columnIndexOffset = file.position();
        for (Placed chunk : chunks) {
            file.write(chunk.columnIndex);
        }
        List<byte[]> pieces = new ArrayList<>();
        for (RowGroupStruct group : groups) {
            group.writeStart(out, leaves.size());
            for (int left = leaves.size(); left > 0; left--) {
                // The footer waits in memory for its seal, so it must not be held twice.
                Placed chunk = chunks.remove();
                ColumnChunkStruct column = chunk.encrypted != null ? chunk.encrypted : new ColumnChunkStruct();
                column.columnIndexOffset = columnIndexOffset;
                column.columnIndexLength = chunk.columnIndex.length;
                column.offsetIndexOffset = file.position();
                column.offsetIndexLength = chunk.offsetIndex.length;
                column.write(out.structElement(), chunk.metaData);
                columnIndexOffset += chunk.columnIndex.length;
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
    private record Placed(
            byte[] metaData,
            byte[] columnIndex,
            byte[] offsetIndex,
            @Nullable ColumnChunkStruct encrypted) {}
}
