package dev.inlay.internal.scan;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.work.Job;
import dev.inlay.internal.work.Waiters;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields that some files store, in order, with the next few footers being read. It keeps no file open. */
public final class Footers implements AutoCloseable {
    private static final int MOST_LOCAL = 16;

    private final Iterator<InputFile> files;
    private final ReaderConfig config;
    private final ExecutionContext context;
    private final Deque<Look> ahead = new ArrayDeque<>();
    private boolean remote;
    /** One footer at a time is read until a file has shown whether it is remote. */
    private long most = 1;

    /** Creates the footers of files that are kept like {@code sibling}, if one is open. */
    public Footers(List<InputFile> files, ReaderConfig config, @Nullable OpenFile sibling) {
        this.files = files.iterator();
        this.config = config;
        context = new ExecutionContext(config.threads(), config.executor());
        if (sibling != null) {
            learnFrom(sibling);
        }
    }

    public static Field fieldsOf(InputFile file, ReaderConfig config) throws IOException {
        try (Footers one = new Footers(List.of(file), config, null)) {
            return one.next();
        }
    }

    private void learnFrom(OpenFile file) {
        if (!remote && !file.bytes.readsAreCheap()) {
            remote = true;
            context.expectRemote();
        }
        most = remote ? Waiters.MOST : Math.min(MOST_LOCAL, 2L * config.threads());
    }

    /** Returns the next file's fields, or throws what opening it threw. Either way it moves on. */
    public Field next() throws IOException {
        while (files.hasNext() && ahead.size() < most) {
            ahead.add(new Look(files.next()));
            ahead.getLast().setWaits(remote);
            if (most > 1) {
                context.expect(ExecutionContext.FILE_WORK);
            }
            context.scheduler.submit(ahead.getLast());
        }
        Look look = ahead.remove();
        context.scheduler.join(look);
        OpenFile file = Objects.requireNonNull(look.file);
        learnFrom(file);
        return file.footer.root();
    }

    @Override
    public void close() {
        context.close();
    }

    private final class Look extends Job {
        private final InputFile input;
        private @Nullable OpenFile file;

        Look(InputFile input) {
            this.input = input;
        }

        @Override
        protected void run() throws IOException {
            file = OpenFile.inJob(input, config, context.scheduler.waiters());
            file.release();
        }
    }
}
