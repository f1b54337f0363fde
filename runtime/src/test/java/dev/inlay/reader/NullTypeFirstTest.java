package dev.inlay.reader;

import static dev.inlay.reader.QuirkRecords.path;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.inlay.InputFile;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Several files, of which the first does not know the type of a column. */
class NullTypeFirstTest {
    @Test
    void aLaterFileTypesANullColumn() throws IOException {
        try (ParquetFileReader files = ParquetFileReader.openAll(InputFile.list(path("null-type-first")))) {
            RowReader rows = files.rowReader();
            rows.next();
            assertNull(rows.getString("tag"));
            rows.next();
            assertEquals("red", rows.getString("tag"));
        }
    }
}
