package dev.inlay;

import dev.inlay.internal.storage.HttpFile;
import dev.inlay.internal.storage.LocalAncestors;
import dev.inlay.internal.storage.PathDraft;
import dev.inlay.internal.storage.PathReader;
import dev.inlay.internal.storage.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the built-in storage this package's interfaces, of which it knows nothing, so that imports point one way. */
final class BuiltInFiles {
    private BuiltInFiles() {}

    record PathInput(Path path, boolean listed) implements InputFile {
        @Override
        public String name() {
            return path.toString();
        }

        @Override
        public Handle open() throws IOException {
            return new PathHandle(path, listed);
        }
    }

    private static final class PathHandle extends PathReader implements InputFile.Handle {
        PathHandle(Path path, boolean listed) throws IOException {
            super(path, listed);
        }
    }

    record PathOutput(Path path) implements OutputFile {
        @Override
        public String name() {
            return path.toString();
        }

        @Override
        public Draft create() throws IOException {
            return new FileDraft(path, true);
        }

        @Override
        public Draft createScratch() throws IOException {
            return new FileDraft(path, false);
        }
    }

    private static final class FileDraft extends PathDraft implements OutputFile.Draft {
        FileDraft(Path path, boolean sync) throws IOException {
            super(path, sync);
        }
    }

    static final class PathAncestors extends LocalAncestors implements DatasetLayout.Ancestors {
        PathAncestors(Path folder) throws IOException {
            super(folder);
        }
    }

    /** A file of any storage, as a part of a dataset. */
    record DatasetFile(InputFile file, Map<String, @Nullable String> partitionValues) implements InputFile {
        @Override
        public String name() {
            return file.name();
        }

        @Override
        public Handle open() throws IOException {
            return file.open();
        }
    }

    record BufferInput(ByteBuffer buffer) implements InputFile, InputFile.Handle {
        @Override
        public String name() {
            return "<buffer>";
        }

        @Override
        public Handle open() {
            return this;
        }

        @Override
        public long length() {
            return buffer.limit();
        }

        @Override
        public void read(long position, byte[] target, int offset, int length) {
            buffer.get(Math.toIntExact(position), target, offset, length);
        }

        @Override
        public void close() {}
    }

    static final class StreamInput extends Spool implements InputFile, InputFile.Handle {
        StreamInput(InputStream stream) throws IOException {
            super(stream);
        }

        @Override
        public String name() {
            return "<stream>";
        }

        @Override
        public Handle open() {
            return this;
        }

        @Override
        public void close() {}
    }

    static final class HttpInput extends HttpFile implements InputFile {
        private HttpInput(URI uri, Map<String, String> headers, Duration timeout) {
            super(uri, headers, timeout);
        }

        /** Hides this class from the verifier of its caller, so that only a program with a URL loads it. */
        static InputFile at(URI uri, Map<String, String> headers, Duration timeout) {
            return new HttpInput(uri, headers, timeout);
        }

        @Override
        public Handle open() throws IOException {
            return new HttpHandle(this);
        }
    }

    private static final class HttpHandle extends HttpFile.Reader implements InputFile.Handle {
        HttpHandle(HttpFile file) throws IOException {
            super(file);
        }
    }

    record StreamOutput(OutputStream stream) implements OutputFile, OutputFile.Draft {
        @Override
        public String name() {
            return "<stream>";
        }

        @Override
        public Draft create() {
            return this;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            stream.write(bytes, offset, length);
        }

        @Override
        public void publish() throws IOException {
            stream.flush();
        }

        @Override
        public void discard() {}
    }
}
