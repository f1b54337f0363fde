package dev.inlay.internal.format;

import dev.inlay.internal.buffer.Bytes;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A finished chunk of any origin, for a {@link FileAssembler}. Its offsets may be those of any file. Readers judge
 * statistics by the name of the file's writer, so a copied chunk must bring only those that are believed.
 */
public abstract class ChunkSource {
    /** The assembler takes this over. */
    public final ColumnMetaData metaData;

    public @Nullable OffsetIndex offsetIndex;
    /** An encoded {@link ColumnIndex}, which holds no offsets, or nothing. */
    public byte[] columnIndex = Bytes.EMPTY;
    /** The header and the bits, or nothing. */
    public byte[] bloomFilter = Bytes.EMPTY;
    /** The CRC of the dictionary page's header, or 0, and of each data page's. Without them a file gets no seal. */
    public int @Nullable [] headerCrcs;

    protected ChunkSource(ColumnMetaData metaData) {
        this.metaData = metaData;
    }

    /** Writes every page, with its header. */
    protected abstract void writePages(FileOutput file) throws IOException;
}
