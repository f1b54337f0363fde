package dev.inlay;

import java.util.List;

/** A file is sound, but its schema does not fit the record, or the other files, that it is read with. */
public class SchemaIncompatibleException extends ParquetReadException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message is the headline, then one mismatch on each line. */
    public SchemaIncompatibleException(String headline, List<String> mismatches) {
        super(headline + ":\n  " + String.join("\n  ", mismatches));
    }
}
