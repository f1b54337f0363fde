package dev.inlay.internal.format;

import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.thrift.ThriftReader;
import dev.inlay.internal.value.SortOrder;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.ByteRange;
import dev.inlay.metadata.ColumnChunk;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.Statistics;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the metadata of one column chunk. */
final class ChunkFormat {
    // The types of the fields that decoding can do without.
    private static final String CHUNK = "s..iiii";
    private static final String META_DATA = "iI..iii...irRii";
    private static final String ENCODING_STATS = "iii";
    private static final String STATISTICS = "ssiissbbi";

    private final Field leaf;
    private final boolean knownOrder;
    private final boolean knownAnnotation;
    private final Set<Encoding> encodings = EnumSet.noneOf(Encoding.class);
    private final Map<Encoding, Integer> dataPages = new HashMap<>();
    /** The numeric fields of ColumnMetaData, by their ids. */
    private final long[] numbers = new long[16];

    private @Nullable Statistics statistics;
    private boolean unknownEncoding;

    ChunkFormat(Field leaf, boolean knownOrder, boolean knownAnnotation) {
        this.knownAnnotation = knownAnnotation;
        this.leaf = leaf;
        this.knownOrder = knownOrder;
    }

    ColumnChunk read(ThriftReader in) {
        long[] indexes = new long[8];
        String filePath = null;
        boolean encrypted = false;
        numbers[1] = SchemaFormat.id(leaf.type().physical);
        for (int field = in.firstField(CHUNK); field != ThriftReader.STOP; field = in.nextField(field, CHUNK)) {
            switch (field) {
                case 1 -> filePath = in.readString();
                case 3 -> readMetaData(in);
                case 4, 5, 6, 7 -> indexes[field] = in.readLong();
                default -> {
                    encrypted |= field == 8 || field == 9;
                    in.skip();
                }
            }
        }
        return new ColumnChunk(
                leaf.storedPath,
                SchemaFormat.physicalType((int) numbers[1]),
                (int) numbers[4],
                Collections.unmodifiableSet(encodings),
                unknownEncoding ? Map.of() : Collections.unmodifiableMap(dataPages),
                numbers[5],
                numbers[6],
                numbers[7],
                numbers[9],
                numbers[11] < Integer.BYTES ? 0 : numbers[11],
                statistics,
                range(indexes[6], indexes[7]),
                range(indexes[4], indexes[5]),
                range(numbers[14], numbers[15]),
                encrypted,
                filePath == null || filePath.isEmpty() ? null : filePath);
    }

    private static @Nullable ByteRange range(long offset, long length) {
        return offset > 0 ? new ByteRange(offset, length) : null;
    }

    private void readMetaData(ThriftReader in) {
        for (int field = in.firstField(META_DATA); field != ThriftReader.STOP; field = in.nextField(field, META_DATA)) {
            switch (field) {
                case 1, 4, 5, 6, 7, 9, 11, 14, 15 -> numbers[field] = in.readLong();
                case 2 -> {
                    for (int left = in.beginList(); left > 0; left--) {
                        Encoding encoding = Encoding.ofId(in.readIntOr(-1));
                        if (encoding != null) {
                            encodings.add(encoding);
                        }
                    }
                }
                case 12 -> statistics = readStatistics(in);
                case 13 -> {
                    for (int left = in.beginList(); left > 0; left--) {
                        readEncodingStats(in);
                    }
                }
                default -> in.skip();
            }
        }
    }

    private void readEncodingStats(ThriftReader in) {
        int[] stats = {0, -1, -1, 0};
        for (int field = in.firstField(ENCODING_STATS);
                field != ThriftReader.STOP;
                field = in.nextField(field, ENCODING_STATS)) {
            if (field >= 1 && field <= 3) {
                stats[field] = in.readIntOr(-1);
            } else {
                in.skip();
            }
        }
        unknownEncoding |= stats[1] < 0;
        if (stats[1] == PageHeader.DATA || stats[1] == PageHeader.DATA_V2) {
            Encoding encoding = Encoding.ofId(stats[2]);
            if (encoding == null) {
                unknownEncoding = true;
            } else {
                dataPages.put(encoding, dataPages.getOrDefault(encoding, 0) + stats[3]);
            }
        }
    }

    private Statistics readStatistics(ThriftReader in) {
        byte[][] bounds = new byte[7][];
        long nulls = -1;
        long nans = -1;
        boolean minExact = false;
        boolean maxExact = false;
        for (int field = in.firstField(STATISTICS);
                field != ThriftReader.STOP;
                field = in.nextField(field, STATISTICS)) {
            switch (field) {
                case 1, 2, 5, 6 -> bounds[field] = in.readBinary();
                case 3 -> nulls = in.readLong();
                case 7 -> maxExact = in.readBoolean();
                case 8 -> minExact = in.readBoolean();
                case 9 -> nans = in.readLong();
                default -> in.skip();
            }
        }
        ValueType type = leaf.type();
        // The deprecated bounds come from a signed comparison, which is right only for signed numbers.
        boolean signed = knownAnnotation && !type.isBytes() && type.order != SortOrder.UNSIGNED && type.hasBounds();
        byte[] min = knownOrder && bounds[6] != null ? bounds[6] : signed ? bounds[2] : null;
        byte[] max = knownOrder && bounds[5] != null ? bounds[5] : signed ? bounds[1] : null;
        if (max == null && nulls == numbers[5] && (bounds[1] != null || bounds[5] != null)) {
            // A bound that cannot be compared still shows that not every value is null.
            nulls = -1;
        }
        return new Statistics(min, max, nulls < 0 ? null : nulls, nans < 0 ? null : nans, minExact, maxExact);
    }
}
