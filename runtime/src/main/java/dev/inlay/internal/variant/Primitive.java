package dev.inlay.internal.variant;

/** The primitive types of the encoding. Each one's ordinal is its id. */
enum Primitive {
    NULL(0),
    TRUE(0),
    FALSE(0),
    INT8(1),
    INT16(2),
    INT32(4),
    INT64(8),
    DOUBLE(8),
    DECIMAL4(5),
    DECIMAL8(9),
    DECIMAL16(17),
    DATE(4),
    INSTANT_MICROS(8),
    LOCAL_MICROS(8),
    FLOAT(4),
    BINARY(4),
    STRING(4),
    TIME(8),
    INSTANT_NANOS(8),
    LOCAL_NANOS(8),
    UUID(16);

    private static final Primitive[] BY_ID = values();

    /** The bytes after the header. For binaries and strings they hold a length, and that many more follow. */
    final int width;

    Primitive(int width) {
        this.width = width;
    }

    static Primitive of(int id) {
        if (id >= BY_ID.length) {
            throw new IllegalArgumentException("it has a value of type " + id + ", which this release does not know");
        }
        return BY_ID[id];
    }

    @SuppressWarnings("EnumOrdinal") // The order is the format's.
    byte header() {
        return (byte) (ordinal() << 2);
    }
}
