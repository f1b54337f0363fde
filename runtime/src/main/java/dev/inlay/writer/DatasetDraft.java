package dev.inlay.writer;

import dev.inlay.OutputFile;
import dev.inlay.internal.disk.Disk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The files of a dataset until they are published. Each is written to a local disk first. */
abstract class DatasetDraft extends Lifecycle.Undo {
    final List<StagedFile> files = new ArrayList<>();

    /** Starts a file in a partition's folder, which is empty or ends with a slash. */
    final StagedFile newFile(String folder) throws IOException {
        StagedFile file = new StagedFile(newScratchFile(), folder, files.size());
        files.add(file);
        return file;
    }

    /** Creates the empty file that holds the next one's bytes. */
    abstract Path newScratchFile() throws IOException;

    /** Hears that a file has its footer and its count of rows. */
    void finished(StagedFile file) throws IOException {}

    final boolean hasFiles() {
        return !files.isEmpty();
    }

    final Set<String> foldersWithRows() {
        Set<String> folders = new LinkedHashSet<>();
        files.stream().filter(file -> file.rows > 0).forEach(file -> folders.add(file.folder));
        return folders;
    }

    /** Publishes the files, and returns them. One without rows is published only if the dataset would have no other. */
    abstract List<WrittenFile> publish(boolean mayReplace) throws IOException;

    /** Opens its file for each write, so that any number of partitions need one descriptor. */
    static final class StagedFile implements OutputFile.Draft {
        final Path path;
        final String folder;
        final int index;
        long bytes;
        long rows;

        private StagedFile(Path path, String folder, int index) {
            this.path = path;
            this.folder = folder;
            this.index = index;
        }

        @Override
        public void write(byte[] data, int offset, int length) throws IOException {
            try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                out.write(data, offset, length);
            } catch (IOException failure) {
                throw Disk.notWritten(path, failure);
            }
            bytes += length;
        }

        @Override
        public void publish() {}

        @Override
        public void discard() {}
    }
}
