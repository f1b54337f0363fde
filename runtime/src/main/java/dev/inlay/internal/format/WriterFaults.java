package dev.inlay.internal.format;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the writer of a file is known to get wrong. An entry that is too wide costs only speed. */
public final class WriterFaults {
    /** The bounds may leave out values. */
    public static final int BOUNDS = 1;
    /** An upper bound may be a mere prefix of the greatest value. */
    public static final int CUT_MAX = 1 << 1;

    public static final int TOO_FEW_NULLS = 1 << 2;
    public static final int TOO_MANY_NULLS = 1 << 3;
    /** The offset index may give wrong first rows. */
    public static final int FIRST_ROWS = 1 << 4;
    /** A page's first value may take its prefix from the page before. */
    public static final int CARRIED_PREFIX = 1 << 5;
    /** A V2 page is compressed even if it says otherwise. */
    public static final int COMPRESSED_FLAG = 1 << 6;

    // The chunks that an entry is about.
    private static final int ALL = 0;
    private static final int BYTES = 1;
    private static final int UNSIGNED = 2;
    private static final int DECIMALS = 3;
    private static final int BYTE_DECIMALS = 4;
    private static final int DICTIONARIES = 5;
    private static final int BYTE_DICTIONARIES = 6;
    private static final int REPEATED = 7;

    private static final String UNNAMED = "(unnamed)";
    private static final int NEVER = Integer.MAX_VALUE;

    private final int[] faults = new int[REPEATED + 1];
    private final String writer;
    private final int version;

    WriterFaults(@Nullable String createdBy) {
        writer = createdBy == null || createdBy.isBlank() ? UNNAMED : createdBy.toLowerCase(Locale.ROOT);
        version = versionOf(writer);

        // PARQUET-251: bounds pointed into buffers that were then reused. The signed order of PARQUET-686 needs no
        // entry: it is in the deprecated bounds, which are used only for signed numbers, whoever wrote them.
        entry("parquet-mr", version(1, 8), BYTES, BOUNDS);
        // PARQUET-246: the encoder of DELTA_BYTE_ARRAY was not reset between pages.
        entry("parquet-mr", version(1, 8), BYTES, CARRIED_PREFIX);
        // PARQUET-297: some builds of that time left no name. Nor is anything known of a nameless writer's index.
        entry(UNNAMED, NEVER, ALL, CARRIED_PREFIX | FIRST_ROWS);

        // Everything was compared as signed.
        entry("parquet-cpp", version(1, 3), BYTES, BOUNDS);
        entry("parquet-cpp", version(1, 3), UNSIGNED, BOUNDS);
        // PARQUET-1655: each byte of a decimal was compared as signed. Arrow called itself 1.5.1 until 4.0.
        entry("parquet-cpp", version(4, 0), BYTE_DECIMALS, BOUNDS);
        // Arrow 2.0 compressed every V2 page, and marked it as uncompressed.
        entry("parquet-cpp", version(4, 0), ALL, COMPRESSED_FLAG);
        // apache/arrow 10729 and 15042: a dictionary array had no nulls counted, and later only its first chunk.
        entry("parquet-cpp", version(11, 0), BYTE_DICTIONARIES, BOUNDS | TOO_FEW_NULLS);

        // A row could run on into the next page, which an offset index cannot express.
        entry("parquet-rs", version(41, 0), REPEATED, FIRST_ROWS);

        // pola-rs/polars 29321: the chunk's null count was given to each page, and those were added up.
        entry("polars", NEVER, ALL, TOO_MANY_NULLS);
        // pola-rs/polars 29347: the bounds of pages were merged as unsigned bytes.
        entry("polars", NEVER, BYTE_DECIMALS, BOUNDS);

        // Three Go libraries share this name. segmentio/parquet-go 495: a max was cut and not rounded up.
        entry("parquet-go", NEVER, BYTES, CUT_MAX);
        // apache/arrow 46391: the bounds of unsigned integers were wrong.
        entry("parquet-go", NEVER, UNSIGNED, BOUNDS);
        // The values of a list were counted as rows.
        entry("parquet-go", NEVER, ALL, FIRST_ROWS);

        // The first rows are wrong, under both of its names.
        entry("parquet.js", NEVER, ALL, FIRST_ROWS);
        entry("parquetjs", NEVER, ALL, FIRST_ROWS);

        // hyparam/hyparquet-writer 31: a max was cut and not rounded up, and a UUID's bounds were its text.
        entry("hyparquet", NEVER, BYTES, BOUNDS);
        // hyparam/hyparquet-writer 38: the bounds of a decimal were written as floats.
        entry("hyparquet", NEVER, DECIMALS, BOUNDS);

        // ClickHouse 83754: decimals were compared as unsigned.
        entry("clickhouse", version(25, 9), DECIMALS, BOUNDS);

        // duckdb 4907: filters on text missed rows in a file of an early version, which states no number.
        entry("duckdb", version(0, 6), BYTES, BOUNDS);

        // A categorical's least and greatest value can follow the order of its categories.
        entry("fastparquet", NEVER, DICTIONARIES, BOUNDS);
    }

    private void entry(String name, int fixedIn, int chunks, int fault) {
        if (version < fixedIn && writer.contains(name)) {
            faults[chunks] |= fault;
        }
    }

    private static int version(int major, int minor) {
        return major * 10_000 + minor;
    }

    /** A writer that states no version is taken for the oldest. */
    private static int versionOf(String writer) {
        int at = writer.indexOf("version ");
        if (at < 0) {
            return 0;
        }
        at += "version ".length();
        int[] parts = new int[2];
        for (int part = 0, i = writer.startsWith("v", at) ? at + 1 : at; i < writer.length() && part < 2; i++) {
            char next = writer.charAt(i);
            if (next >= '0' && next <= '9') {
                parts[part] = Math.min(9_999, parts[part] * 10 + next - '0');
            } else {
                part += next == '.' ? 1 : 2;
            }
        }
        return version(parts[0], parts[1]);
    }

    /** Returns the faults that a chunk may have, as a set of bits. */
    public int of(Field leaf, ColumnChunk chunk) {
        ValueType type = leaf.type();
        boolean dictionary = chunk.encodings().contains(Encoding.RLE_DICTIONARY)
                || chunk.encodings().contains(Encoding.PLAIN_DICTIONARY);
        return faults[ALL]
                | (type.isBytes() ? faults[BYTES] : 0)
                | (type.order == SortOrder.UNSIGNED ? faults[UNSIGNED] : 0)
                | (type.kind == Kind.DECIMAL ? faults[DECIMALS] : 0)
                | (type.order == SortOrder.SIGNED_BYTES ? faults[BYTE_DECIMALS] : 0)
                | (dictionary ? faults[DICTIONARIES] : 0)
                | (dictionary && type.width == 0 ? faults[BYTE_DICTIONARIES] : 0)
                | (leaf.repetition > 0 ? faults[REPEATED] : 0);
    }
}
