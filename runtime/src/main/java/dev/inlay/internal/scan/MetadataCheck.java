package dev.inlay.internal.scan;

import dev.inlay.InputFile;
import dev.inlay.ReaderConfig;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.read.ChunkCheck;
import dev.inlay.internal.read.RowGroupReader;
import java.io.IOException;

/** Compares a file's statistics, page indexes and bloom filters with its values. */
public final class MetadataCheck {
    private MetadataCheck() {}

    /** Throws a {@link dev.inlay.ParquetReadException} at the first disagreement. */
    public static void run(InputFile input, ReaderConfig config) throws IOException {
        ExecutionContext context = new ExecutionContext(1, null);
        OpenFile file = new OpenFile(input, config);
        try {
            for (int group = 0; group < file.footer.metaData().rowGroups().size(); group++) {
                for (Field leaf : file.footer.root().leaves()) {
                    // Each column gets its own, so that only one dictionary is held at a time.
                    RowGroupReader reader = new RowGroupReader(file.bytes, file.footer, group, config, context, 0);
                    if (reader.rows() > 0) {
                        new ChunkCheck(reader, leaf).run();
                    }
                }
            }
        } finally {
            context.close();
            file.release();
        }
    }
}
