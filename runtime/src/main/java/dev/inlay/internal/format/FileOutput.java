package dev.inlay.internal.format;

import dev.inlay.OutputFile;
import dev.inlay.internal.buffer.ByteSink;
import java.io.IOException;

/** A file being written, with its position. Small writes are gathered, so that a small file takes one call. */
public final class FileOutput {
    /** Where the bytes go. */
    interface Target {
        void write(byte[] bytes, int from, int length) throws IOException;
    }

    private static final int GATHERED = 1 << 16;

    private final Target draft;
    private ByteSink gathered = new ByteSink();
    private long position;

    public FileOutput(OutputFile.Draft draft) {
        // A class, since a lambda would slow down a new JVM's first file.
        this(new Target() {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                draft.write(bytes, from, length);
            }
        });
    }

    FileOutput(Target draft) {
        this.draft = draft;
    }

    public long position() {
        return position;
    }

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int from, int length) throws IOException {
        if (length > GATHERED - gathered.size()) {
            writeGathered();
        }
        if (length > GATHERED / 2) {
            writeGathered();
            draft.write(bytes, from, length);
        } else {
            gathered.write(bytes, from, length);
        }
        position += length;
    }

    /** Writes what has been gathered, and lets go of its buffer. */
    public void flush() throws IOException {
        writeGathered();
        gathered = new ByteSink();
    }

    private void writeGathered() throws IOException {
        if (gathered.size() > 0) {
            draft.write(gathered.array(), 0, gathered.size());
            gathered.resize(0);
        }
    }
}
