package dev.inlay.internal.scan;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.format.FileAssembler;
import dev.inlay.internal.format.Footer;
import dev.inlay.internal.format.FooterSeal;
import dev.inlay.internal.io.FileBytes;
import dev.inlay.internal.work.Waiters;
import dev.inlay.metadata.ColumnChunk;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file whose footer has been read. It closes when the last of those who hold it lets go. */
public final class OpenFile {
    private static final int TRAILER = 8;

    public final InputFile input;
    public final Footer footer;
    final FileBytes bytes;

    private int holders = 1;

    public OpenFile(InputFile input, ReaderConfig config) throws IOException {
        this.input = input;
        InputFile.Handle handle = input.open();
        Closeable opened = handle;
        try {
            bytes = new FileBytes(input.name(), handle);
            opened = bytes;
            footer = readFooter(bytes, config);
        } catch (Throwable failure) {
            Closeable abandoned = opened;
            try (abandoned) {
                throw failure;
            }
        }
    }

    /** Opens a file in a job, which the end of the read interrupts if it is on a waiter. */
    static OpenFile inJob(InputFile input, ReaderConfig config, @Nullable Waiters waiters) throws IOException {
        if (waiters == null) {
            return new OpenFile(input, config);
        }
        waiters.opening.enter();
        try {
            return new OpenFile(input, config);
        } finally {
            waiters.opening.leave();
        }
    }

    private static Footer readFooter(FileBytes file, ReaderConfig config) throws IOException {
        if (file.length == 0) {
            throw new ParquetReadException(
                    file.name + " is empty, so it is not a Parquet file; its writer may have failed");
        }
        boolean hasRoom = file.length >= TRAILER + Integer.BYTES;
        ByteSource trailer = hasRoom ? file.read(file.length - TRAILER, TRAILER) : null;
        long length = trailer == null ? 0 : Integer.toUnsignedLong(trailer.readInt());
        int magic = trailer == null ? 0 : trailer.readInt();
        if (magic != FileAssembler.MAGIC && magic != FileAssembler.ENCRYPTED_MAGIC) {
            int first = file.length < Integer.BYTES
                    ? 0
                    : file.read(0, Integer.BYTES).readInt();
            boolean startsWell = first == FileAssembler.MAGIC || first == FileAssembler.ENCRYPTED_MAGIC;
            throw new ParquetReadException(file.name
                    + (startsWell
                            ? " is cut short: it starts as Parquet but has no footer; it may be still being written, or copied in part"
                            : " is not a Parquet file: it neither starts nor ends with PAR1"));
        }
        try {
            if (length > file.length - TRAILER - Integer.BYTES) {
                throw new ParquetReadException("it claims " + length + " bytes in a file of " + file.length
                        + ", which is damaged or cut short");
            } else if (length > config.maxFooterBytes()) {
                throw Footer.overLimit("it has " + length + " bytes", config.maxFooterBytes(), "maxFooterBytes");
            }
            long start = file.length - TRAILER - length;
            return magic == FileAssembler.MAGIC
                    ? readSealed(file, start, length, config)
                    : Footer.decrypt(file.read(start, length), config);
        } catch (ParquetReadException fault) {
            throw new ParquetReadException(
                    "The footer of " + file.name + " cannot be read: " + fault.getMessage(), fault);
        }
    }

    private static Footer readSealed(FileBytes file, long start, long length, ReaderConfig config) throws IOException {
        boolean mayBeSealed = config.verifyChecksums() && start >= FooterSeal.LABEL_BYTES;
        int label = mayBeSealed ? FooterSeal.LABEL_BYTES : 0;
        ByteSource in = file.readAfterMargin(start - label, label + length);
        in.take(label);
        long sealLength = mayBeSealed ? FooterSeal.check(in.array(), in.position(), in.end()) : 0;
        if (sealLength > config.maxFooterBytes()) {
            throw Footer.overLimit("its seal has " + sealLength + " bytes", config.maxFooterBytes(), "maxFooterBytes");
        }
        FooterSeal seal = sealLength == 0
                ? null
                : new FooterSeal(
                        sealLength <= in.position()
                                ? new ByteSource(in.array(), in.position() - (int) sealLength, in.position())
                                : file.read(start - sealLength, sealLength));
        return Footer.read(in.array(), in.position(), in.end(), seal, config);
    }

    /** Returns the offset by which a split takes or leaves a row group. It always lies inside the file. */
    public long offsetOf(int group) {
        List<ColumnChunk> chunks = footer.metaData().rowGroups().get(group).columns();
        return chunks.isEmpty() ? 0 : Math.max(0, Math.min(chunks.get(0).offset(), bytes.length - 1));
    }

    public synchronized OpenFile hold() {
        if (holders == 0) {
            throw new IllegalStateException("The reader of " + input.name() + " is closed");
        }
        holders++;
        return this;
    }

    public void release() throws IOException {
        boolean last;
        synchronized (this) {
            last = --holders == 0;
        }
        if (last) {
            bytes.close();
        }
    }
}
