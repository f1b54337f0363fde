package dev.inlay.flink;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import java.io.EOFException;
import java.io.IOException;
import java.util.Map;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** A file of any of Flink's file systems. */
record FlinkInput(Path path) implements InputFile {
    @Override
    public String name() {
        return path.toString();
    }

    /** A split does not know the root of its dataset, so every {@code key=value} folder above it counts. */
    @Override
    public Map<String, @Nullable String> partitionValues() {
        return DatasetLayout.partitionValues(path.getPath());
    }

    @Override
    public Handle open() throws IOException {
        FileSystem system = path.getFileSystem();
        long length = system.getFileStatus(path).getLen();
        return new StreamHandle(name(), length, system.isDistributedFS(), system.open(path));
    }

    private record StreamHandle(String name, long length, boolean isRemote, FSDataInputStream stream)
            implements Handle {
        @Override
        public synchronized void read(long position, byte[] target, int offset, int count) throws IOException {
            stream.seek(position);
            if (stream.readNBytes(target, offset, count) < count) {
                throw new EOFException(name + " became shorter while it was being read");
            }
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
