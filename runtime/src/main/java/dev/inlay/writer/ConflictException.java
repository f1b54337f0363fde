package dev.inlay.writer;

import java.io.IOException;

/** Another writer changed a dataset first, and the two results would mix. This writer has published nothing. */
public class ConflictException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception that names the dataset and what the other writer did. */
    public ConflictException(String dataset, String change) {
        super("The write to " + dataset + " is in conflict with another, which " + change
                + " meanwhile; nothing was published, so run it again if it is still wanted");
    }
}
