package dev.inlay.document;

import dev.inlay.InvalidValueException;

/** A document does not conform to the schema. Nothing was written. */
public final class InvalidDocumentException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final long documentIndex;
    private final String fieldPath;

    InvalidDocumentException(long documentIndex, InvalidValueException cause) {
        super("Document " + documentIndex + ": " + cause.getMessage(), cause);
        this.documentIndex = documentIndex;
        this.fieldPath = cause.fieldPath();
    }

    InvalidDocumentException(long documentIndex) {
        super("Document " + documentIndex + " is null");
        this.documentIndex = documentIndex;
        this.fieldPath = "";
    }

    /** Returns the document's position among those given, from 0. */
    public long documentIndex() {
        return documentIndex;
    }

    /** Returns the dot-separated path of the field, which is empty if the document itself is null. */
    public String fieldPath() {
        return fieldPath;
    }
}
