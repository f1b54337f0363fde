package dev.inlay.internal.value;

import dev.inlay.row.PqFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The six parts of a FILE value, any of which may be null, and the rules that they follow together. */
public final class FileReference {
    public static final List<String> PARTS = List.of("uri", "offset", "size", "content_type", "checksum", "inline");

    private static final int URI = 0;
    private static final int OFFSET = 1;
    private static final int SIZE = 2;
    private static final int CONTENT_TYPE = 3;
    private static final int CHECKSUM = 4;
    private static final int INLINE = 5;

    private final @Nullable Object[] parts = new Object[PARTS.size()];

    public static FileReference of(PqFile file) {
        FileReference reference = new FileReference();
        reference.parts[URI] = file.uri();
        reference.parts[OFFSET] = file.hasOffset() ? Long.valueOf(file.offset()) : null;
        reference.parts[SIZE] = file.hasSize() ? Long.valueOf(file.size()) : null;
        reference.parts[CONTENT_TYPE] = file.contentType();
        reference.parts[CHECKSUM] = file.checksum();
        reference.parts[INLINE] = file.inline();
        return reference;
    }

    /** Returns whether a child of a FILE group may have this name and type. */
    public static boolean isPart(String name, ValueType type) {
        return switch (PARTS.indexOf(name)) {
            case URI, CONTENT_TYPE, CHECKSUM -> type.holdsText();
            case OFFSET, SIZE -> type.kind == Kind.INT64;
            case INLINE -> type.kind == Kind.BINARY;
            default -> false;
        };
    }

    public @Nullable Object get(String part) {
        return parts[PARTS.indexOf(part)];
    }

    /** Sets a part to the logical value of its column. */
    public void set(String part, @Nullable Object value) {
        int index = PARTS.indexOf(part);
        Object typed =
                index != INLINE && value instanceof byte[] text ? new String(text, StandardCharsets.UTF_8) : value;
        parts[index] = "".equals(typed) ? null : typed;
    }

    /** Returns the rule that the parts break, or null. */
    public @Nullable String violation() {
        if (parts[URI] == null && (parts[OFFSET] != null || parts[SIZE] != null)) {
            return "offset and size need a uri";
        } else if (parts[URI] == null && parts[INLINE] == null) {
            return "either inline or uri must be set";
        } else if (parts[OFFSET] != null && parts[SIZE] == null) {
            return "offset needs a size";
        } else if ((parts[OFFSET] instanceof Long offset && offset < 0)
                || (parts[SIZE] instanceof Long size && size < 0)) {
            return "offset and size cannot be negative";
        }
        return null;
    }

    public PqFile toFile() {
        String violation = violation();
        if (violation != null) {
            throw new UnfitValue("not a valid FILE value: " + violation + "; getRawValue returns its parts");
        }
        return location().withContentType((String) parts[CONTENT_TYPE]).withChecksum((String) parts[CHECKSUM]);
    }

    private PqFile location() {
        if (!(parts[URI] instanceof String uri)) {
            return PqFile.inline((byte[]) Objects.requireNonNull(parts[INLINE]));
        }
        PqFile external = PqFile.external(uri);
        if (parts[SIZE] instanceof Long size) {
            external = parts[OFFSET] instanceof Long offset
                    ? PqFile.external(uri, offset, size)
                    : PqFile.external(uri, size);
        }
        return external.withInline((byte[]) parts[INLINE]);
    }
}
