package dev.inlay;

/** A value cannot be written to its field: it is missing, out of range, too precise or malformed. */
public class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String fieldPath;

    /** Creates an exception whose message is "Field", the path, and the reason. */
    public InvalidValueException(String fieldPath, String reason) {
        super("Field " + fieldPath + " " + reason);
        this.fieldPath = fieldPath;
    }

    /** Returns the dot-separated path of the field. */
    public String fieldPath() {
        return fieldPath;
    }
}
