package dev.inlay;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;

/** Where a Parquet file is written to. */
public interface OutputFile {
    /**
     * Returns a file of any NIO file system. It is written under a hidden temporary name and renamed in one step, so
     * a file already at the path survives any failure, and passes its permissions on. Missing folders are created.
     */
    static OutputFile of(Path path) {
        return new BuiltInFiles.PathOutput(path);
    }

    /**
     * Returns a stream, which is flushed at the end and never closed. A stream cannot take bytes back: after a failure
     * it holds a file without a footer, which no reader accepts.
     */
    static OutputFile of(OutputStream stream) {
        return new BuiltInFiles.StreamOutput(stream);
    }

    /** Returns the name that error messages use. */
    String name();

    /** Starts the file. */
    Draft create() throws IOException;

    /** Starts a file that need not outlast a loss of power, so that publishing it need not wait for a disk. */
    default Draft createScratch() throws IOException {
        return create();
    }

    /** A file being written. One thread at a time calls it. */
    interface Draft {
        /** Appends bytes. The array is reused once the call returns. */
        void write(byte[] bytes, int offset, int length) throws IOException;

        /**
         * Says that no more bytes follow, where the file is to wait for others before it is published. A draft should
         * then send what it holds in memory, and stay invisible.
         */
        default void prepare() throws IOException {}

        /** Makes the whole file visible in place of any old one, and releases what it held. */
        void publish() throws IOException;

        /**
         * Publishes the file unless there is an old one, for a writer that is closed without {@code commit()}. A
         * destination that can hold an old file must override this.
         *
         * @throws FileAlreadyExistsException if there is an old file, which then stays as it is
         */
        default void publishIfAbsent() throws IOException {
            publish();
        }

        /** Drops the file and releases what it held. Also called after publishing has failed. */
        void discard() throws IOException;
    }
}
