package dev.inlay.internal.value;

import dev.inlay.metadata.LogicalType;
import dev.inlay.row.PqFile;
import dev.inlay.schema.SchemaNode;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** FILE: bytes that are stored inline, or a reference to them. */
final class FileGroup extends GroupType {
    static final GroupType TYPE = new FileGroup();

    private static final String URI = "uri";
    private static final String OFFSET = "offset";
    private static final String SIZE = "size";
    private static final String CONTENT_TYPE = "content_type";
    private static final String CHECKSUM = "checksum";
    private static final String INLINE = "inline";

    private FileGroup() {
        super(LogicalType.file(), PqFile.class, "File");
    }

    @Override
    public boolean isPart(String name, @Nullable ValueType type) {
        return type != null
                && switch (name) {
                    case URI, CONTENT_TYPE, CHECKSUM -> type.holdsText();
                    case OFFSET, SIZE -> type.kind == Kind.INT64;
                    case INLINE -> type.kind == Kind.BINARY;
                    default -> false;
                };
    }

    @Override
    public @Nullable String violation(Map<String, Object> parts) {
        boolean external = text(parts.get(URI)) != null;
        if (!external && (parts.containsKey(OFFSET) || parts.containsKey(SIZE))) {
            return "offset and size need a uri";
        } else if (!external && !parts.containsKey(INLINE)) {
            return "either inline or uri must be set";
        } else if (parts.containsKey(OFFSET) && !parts.containsKey(SIZE)) {
            return "offset needs a size";
        } else if ((parts.get(OFFSET) instanceof Number offset && offset.longValue() < 0)
                || (parts.get(SIZE) instanceof Number size && size.longValue() < 0)) {
            return "offset and size cannot be negative";
        }
        return null;
    }

    @Override
    public Map<String, Object> split(Object value, SchemaNode group) {
        PqFile file = (PqFile) value;
        Map<String, Object> parts = new LinkedHashMap<>();
        put(parts, URI, file.uri());
        put(parts, OFFSET, file.hasOffset() ? Long.valueOf(file.offset()) : null);
        put(parts, SIZE, file.hasSize() ? Long.valueOf(file.size()) : null);
        put(parts, CONTENT_TYPE, file.contentType());
        put(parts, CHECKSUM, file.checksum());
        put(parts, INLINE, file.inline());
        String violation = violation(parts);
        if (violation != null) {
            throw new UnfitValue(violation);
        }
        return parts;
    }

    private static void put(Map<String, Object> parts, String name, @Nullable Object part) {
        if (part != null) {
            parts.put(name, part);
        }
    }

    @Override
    Object join(Map<String, Object> parts) {
        return location(parts).withContentType(text(parts.get(CONTENT_TYPE))).withChecksum(text(parts.get(CHECKSUM)));
    }

    private static PqFile location(Map<String, Object> parts) {
        String uri = text(parts.get(URI));
        if (uri == null) {
            return PqFile.inline((byte[]) Objects.requireNonNull(parts.get(INLINE)));
        }
        PqFile external = PqFile.external(uri);
        if (parts.get(SIZE) instanceof Long size) {
            external = parts.get(OFFSET) instanceof Long offset
                    ? PqFile.external(uri, offset, size)
                    : PqFile.external(uri, size);
        }
        return external.withInline((byte[]) parts.get(INLINE));
    }

    /** Text need not be marked as such, and is unset if it is empty. */
    private static @Nullable String text(@Nullable Object part) {
        String text =
                part instanceof byte[] bytes ? new String(bytes, StandardCharsets.UTF_8) : Objects.toString(part, "");
        return text.isEmpty() ? null : text;
    }
}
