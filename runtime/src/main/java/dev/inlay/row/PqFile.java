package dev.inlay.row;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The value of a FILE group: bytes stored inline, or a URI with an optional range. Inlay never fetches the URI.
 * Immutable. A reference that is read is always valid; one that is built is checked when it is written.
 */
public final class PqFile {
    private final @Nullable String uri;
    private final @Nullable Long offset;
    private final @Nullable Long size;
    private final @Nullable String contentType;
    private final @Nullable String checksum;
    private final byte @Nullable [] inline;

    private PqFile(
            @Nullable String uri,
            @Nullable Long offset,
            @Nullable Long size,
            @Nullable String contentType,
            @Nullable String checksum,
            byte @Nullable [] inline) {
        this.uri = unsetIfEmpty(uri);
        this.offset = offset;
        this.size = size;
        this.contentType = unsetIfEmpty(contentType);
        this.checksum = unsetIfEmpty(checksum);
        this.inline = inline;
    }

    private static @Nullable String unsetIfEmpty(@Nullable String text) {
        return text == null || text.isEmpty() ? null : text;
    }

    /** Returns a value that holds a copy of these bytes. */
    public static PqFile inline(byte[] bytes) {
        return new PqFile(null, null, null, null, null, bytes.clone());
    }

    /** Refers to a whole object. */
    public static PqFile external(String uri) {
        return new PqFile(uri, null, null, null, null, null);
    }

    /** Refers to the first {@code size} bytes of an object. */
    public static PqFile external(String uri, long size) {
        return new PqFile(uri, null, size, null, null, null);
    }

    /** Refers to {@code size} bytes of an object, from {@code offset}. */
    public static PqFile external(String uri, long offset, long size) {
        return new PqFile(uri, offset, size, null, null, null);
    }

    /** Returns this reference with a media type, such as {@code image/png}. */
    public PqFile withContentType(@Nullable String contentType) {
        return new PqFile(uri, offset, size, contentType, checksum, inline);
    }

    /** Returns this reference with a checksum token, such as {@code SHA-256:...}. */
    public PqFile withChecksum(@Nullable String checksum) {
        return new PqFile(uri, offset, size, contentType, checksum, inline);
    }

    /** Returns this reference with a copy of the bytes stored inline too. */
    public PqFile withInline(byte @Nullable [] bytes) {
        return new PqFile(uri, offset, size, contentType, checksum, bytes == null ? null : bytes.clone());
    }

    /** Returns the URI, or null for a value that is only stored inline. */
    public @Nullable String uri() {
        return uri;
    }

    /** Returns whether an offset is stored. */
    public boolean hasOffset() {
        return offset != null;
    }

    /** Returns where the bytes start in the object: 0 if no offset is stored. */
    public long offset() {
        return offset == null ? 0 : offset;
    }

    /** Returns whether a size is stored. Without one, the reference is to the whole object. */
    public boolean hasSize() {
        return size != null;
    }

    /**
     * Returns the number of bytes referred to.
     *
     * @throws IllegalStateException if no size is stored
     */
    public long size() {
        if (size == null) {
            throw new IllegalStateException("This reference has no size; check hasSize() first");
        }
        return size;
    }

    /** Returns the media type, or null if none is stored. */
    public @Nullable String contentType() {
        return contentType;
    }

    /** Returns the stored checksum token, which Inlay does not verify, or null. */
    public @Nullable String checksum() {
        return checksum;
    }

    /** Returns a copy of the bytes stored inline, or null. */
    public byte @Nullable [] inline() {
        return inline == null ? null : inline.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PqFile file && Arrays.deepEquals(parts(), file.parts());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(parts());
    }

    private @Nullable Object[] parts() {
        return new @Nullable Object[] {uri, offset, size, contentType, checksum, inline};
    }

    @Override
    public String toString() {
        return "PqFile[uri=" + uri + ", offset=" + offset + ", size=" + size + ", contentType=" + contentType
                + ", checksum=" + checksum + ", inline=" + (inline == null ? null : inline.length + " bytes") + "]";
    }
}
