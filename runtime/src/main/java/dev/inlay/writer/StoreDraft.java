package dev.inlay.writer;

import dev.inlay.DatasetLayout;
import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.Storage;
import dev.inlay.internal.disk.Disk;
import dev.inlay.internal.disk.Lease;
import dev.inlay.internal.disk.PartName;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A dataset's draft on a storage without locks or renames. Each file is written to the local disk, and then uploaded
 * without being published. The commit publishes them all while a marker tells readers that they do not count yet.
 */
final class StoreDraft extends DatasetDraft {
    /** An upload may hold 16 MiB, so together they take an eighth of the heap. */
    private static final int AT_ONCE =
            (int) Math.max(1, Math.min(8, Runtime.getRuntime().maxMemory() >> 27));

    private static final int COPY_BYTES = 1 << 18;
    /** Names are chosen before the number of files is known, and must sort. */
    private static final int MOST_FILES = 9_999_999;

    /** Not the shared threads, since a storage may wait for those. */
    private static final ExecutorService UPLOADERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "inlay-upload");
        thread.setDaemon(true);
        return thread;
    });

    private interface Request {
        void send() throws IOException;
    }

    private final Storage storage;
    private final String root;
    private final ExistingFiles existing;
    private final Lease scratch;
    private final long sequence;
    private final int writer = ThreadLocalRandom.current().nextInt();
    private final Deque<Future<?>> underWay = new ArrayDeque<>();
    /** By path, until they are published. */
    private final Map<String, OutputFile.Draft> uploads = new ConcurrentHashMap<>();
    /** The paths that a failure must delete, since a request that fails may still have had its effect. The marker is last. */
    private final Deque<String> exposed = new ArrayDeque<>();

    private volatile boolean discarded;

    StoreDraft(Storage storage, String root, ExistingFiles existing) throws IOException {
        this.storage = storage;
        this.root = root;
        this.existing = existing;
        if (existing.replaces()) {
            throw new IllegalArgumentException(existing.name + " is in a storage that cannot swap old files for new in"
                    + " one step, so a failure could leave both; write to a new prefix, or use existingData(APPEND)");
        }
        Map<String, InputFile> found = DatasetLayout.dataFiles(storage, root);
        existing.open(found);
        sequence = PartName.sequenceAfter(found.keySet());
        checkOtherCommits();
        Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        Lease.clearDead(temporary);
        scratch = Lease.take(temporary, new ArrayDeque<>());
        try {
            Files.createDirectory(scratch.folder());
        } catch (IOException | RuntimeException failure) {
            scratch.close();
            throw failure;
        }
    }

    /** Of two writers that commit at once, at least one sees the other's marker. */
    private void checkOtherCommits() throws IOException {
        for (String marker : storage.files(root + PartName.MARKERS).keySet()) {
            PartName other = PartName.of(marker);
            if (other != null
                    && other.writer() != writer
                    && (!existing.onlyAppends() || other.schema() != existing.schemaHash())) {
                throw new ConflictException(
                        existing.name,
                        "has begun a commit (if it has died, delete the files named part-" + other.sequence()
                                + "-*, and then " + PartName.MARKERS + marker + ")");
            }
        }
    }

    private PartName name(String index) {
        return new PartName(sequence, index, existing.onlyAppends(), writer, existing.schemaHash());
    }

    private String pathOf(StagedFile file) {
        return file.folder + name(file.rows == 0 ? PartName.EMPTY : PartName.index(file.index, MOST_FILES));
    }

    @Override
    Path newScratchFile() throws IOException {
        // Private, since other users share the temporary folder.
        return Files.createTempFile(scratch.folder(), "", "");
    }

    @Override
    void finished(StagedFile file) throws IOException {
        start(() -> {
            OutputFile.Draft upload = storage.output(root + pathOf(file)).create();
            uploads.put(pathOf(file), upload);
            byte[] block = new byte[(int) Math.min(file.bytes, COPY_BYTES)];
            try (InputStream in = Files.newInputStream(file.path)) {
                for (int count; !discarded && (count = in.read(block)) > 0; ) {
                    upload.write(block, 0, count);
                }
            }
            if (!discarded) {
                upload.prepare();
            }
            Files.delete(file.path);
        });
    }

    private void start(Request request) throws IOException {
        awaitAllBut(AT_ONCE - 1);
        underWay.add(UPLOADERS.submit(() -> {
            request.send();
            return request;
        }));
    }

    private void awaitAllBut(int requests) throws IOException {
        while (underWay.size() > requests) {
            Disk.await(underWay.remove());
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("The write to " + existing.name + " was interrupted");
        }
    }

    @Override
    List<WrittenFile> publish(boolean mayReplace) throws IOException {
        awaitAllBut(0);
        String marker = PartName.MARKERS + name("0");
        exposed.push(marker);
        uploads.put(marker, storage.output(root + marker).create());
        expose(marker);
        checkOtherCommits();
        Set<String> folders = foldersWithRows();
        ExistingFiles.Change change = existing.change(DatasetLayout.dataFiles(storage, root), folders, mayReplace);
        List<WrittenFile> written = new ArrayList<>();
        if (!folders.isEmpty() || !change.keepsData()) {
            for (StagedFile file : files) {
                String path = pathOf(file);
                written.add(new WrittenFile(path, file.rows, file.bytes));
                exposed.push(path);
                start(() -> expose(path));
            }
        }
        awaitAllBut(0);
        storage.delete(root + marker);
        exposed.clear();
        try {
            discard();
            for (String withoutRows : change.removed()) {
                storage.delete(root + withoutRows);
            }
        } catch (IOException untidy) {
            // The commit stands, and what is left holds no rows.
        }
        return List.copyOf(written);
    }

    private void expose(String path) throws IOException {
        Objects.requireNonNull(uploads.get(path)).publish();
        uploads.remove(path);
    }

    @Override
    void discard() throws IOException {
        discarded = true;
        boolean interrupted = Thread.interrupted();
        List<Exception> failures = new ArrayList<>();
        try {
            while (!underWay.isEmpty()) {
                attempt(() -> Disk.await(underWay.remove()), new ArrayList<>());
            }
            uploads.values().forEach(upload -> attempt(upload::discard, failures));
            uploads.clear();
            // After a failure here the marker stays, and with it the files stay hidden.
            attempt(this::withdraw, failures);
            attempt(scratch::close, failures);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        if (!failures.isEmpty()) {
            throw new IOException("Not all that was sent to " + existing.name + " could be removed", failures.get(0));
        }
    }

    private void withdraw() throws IOException {
        for (String path : exposed) {
            storage.delete(root + path);
        }
    }

    private static void attempt(Request request, List<Exception> failures) {
        try {
            request.send();
        } catch (IOException | RuntimeException failure) {
            failures.add(failure);
        }
    }
}
