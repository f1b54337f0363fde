package dev.inlay.metadata;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the values of a page are laid out. */
public enum Encoding {
    PLAIN(0),
    /** The first name of {@link #RLE_DICTIONARY}. */
    PLAIN_DICTIONARY(2),
    RLE(3),
    /** A legacy encoding of levels. */
    BIT_PACKED(4),
    DELTA_BINARY_PACKED(5),
    DELTA_LENGTH_BYTE_ARRAY(6),
    DELTA_BYTE_ARRAY(7),
    RLE_DICTIONARY(8),
    BYTE_STREAM_SPLIT(9);

    private static final List<Encoding> ALL = List.of(values());

    private final int id;

    Encoding(int id) {
        this.id = id;
    }

    /** Returns the encoding with this number in the format, or null if Inlay does not know it. */
    public static @Nullable Encoding ofId(int id) {
        for (Encoding encoding : ALL) {
            if (encoding.id == id) {
                return encoding;
            }
        }
        return null;
    }

    /** Returns the encoding's number in the format. */
    public int id() {
        return id;
    }

    /** Returns whether a data page holds indexes into a dictionary. */
    public boolean usesDictionary() {
        return this == PLAIN_DICTIONARY || this == RLE_DICTIONARY;
    }

    /** Returns whether the values of a column of this type can have this encoding. */
    public boolean supports(PhysicalType type) {
        boolean integer = type == PhysicalType.INT32 || type == PhysicalType.INT64;
        boolean fixed = type == PhysicalType.FIXED_LEN_BYTE_ARRAY;
        return switch (this) {
            case PLAIN, PLAIN_DICTIONARY, RLE_DICTIONARY -> true;
            case RLE -> type == PhysicalType.BOOLEAN;
            case BIT_PACKED -> false;
            case DELTA_BINARY_PACKED -> integer;
            case DELTA_LENGTH_BYTE_ARRAY -> type == PhysicalType.BYTE_ARRAY;
            case DELTA_BYTE_ARRAY -> type == PhysicalType.BYTE_ARRAY || fixed;
            case BYTE_STREAM_SPLIT -> integer || fixed || type == PhysicalType.FLOAT || type == PhysicalType.DOUBLE;
        };
    }
}
