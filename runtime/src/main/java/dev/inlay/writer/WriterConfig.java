package dev.inlay.writer;

import dev.inlay.ReaderConfig;
import dev.inlay.internal.context.ExecutionContext;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.value.WriteState;
import dev.inlay.internal.write.ChunkOptions;
import dev.inlay.internal.write.WritePlan;
import dev.inlay.metadata.CompressionCodec;
import dev.inlay.metadata.Encoding;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.schema.FieldPath;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** How a file is written. Immutable. A path that names a group applies to every column in it, and the last one counts. */
public final class WriterConfig {
    private static final WriterConfig DEFAULTS = builder().build();

    /** A setting for some columns. Only one of its parts is given. */
    private record Rule(
            FieldPath path,
            @Nullable CompressionCodec codec,
            int level,
            @Nullable Encoding encoding,
            double bloom) {}

    private final Builder settings;

    private WriterConfig(Builder settings) {
        this.settings = settings;
    }

    /** Returns the default settings: ZSTD, V1 pages with CRCs, statistics and a page index. */
    public static WriterConfig defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from these settings. */
    public Builder toBuilder() {
        return settings.copy();
    }

    /** Returns the codec of the columns that have none of their own. */
    public CompressionCodec codec() {
        return settings.codec;
    }

    /** See {@link Builder#precisionLossPolicy}. */
    public PrecisionLossPolicy precisionLossPolicy() {
        return settings.precisionLossPolicy;
    }

    /** Returns these settings on top of those for single columns in {@code base}. */
    public WriterConfig over(WriterConfig base) {
        Builder merged = toBuilder();
        merged.rules.addAll(0, base.settings.rules);
        return new WriterConfig(merged);
    }

    static long positive(String setting, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException(setting + " must be positive, but is " + value);
        }
        return value;
    }

    boolean sync() {
        return settings.sync;
    }

    WriteState newState() {
        return new WriteState(settings.precisionLossPolicy == PrecisionLossPolicy.TRUNCATE);
    }

    ExecutionContext newContext() {
        ExecutionContext context = new ExecutionContext(settings.threads, settings.executor);
        context.spillsSecrets = settings.encryption != null;
        return context;
    }

    ReaderConfig footerReader() {
        return settings.encryption == null ? ReaderConfig.defaults() : settings.encryption.footerReader();
    }

    WritePlan plan(FileSchema schema, Collection<String> omitted) {
        Field root = Field.root(schema);
        int columns = root.leaves().size();
        if (columns == 0) {
            throw new IllegalArgumentException("The schema has no fields; a Parquet file needs at least one");
        }
        // Open pages and dictionaries must leave room in the row group, however wide the schema.
        long share = Math.max(1 << 13, settings.rowGroupTargetBytes / 2 / columns);
        Encoding encoding = settings.encoding;
        List<@Nullable ChunkOptions> options = new ArrayList<>(columns);
        for (Field leaf : root.leaves()) {
            options.add(new ChunkOptions(
                    settings.codec,
                    settings.level,
                    encoding != null && encoding.supports(leaf.type().physical) ? encoding : null,
                    0,
                    (int) Math.min(settings.pageTargetBytes, share),
                    settings.pageTargetRows,
                    (int) Math.min(settings.dictionaryLimitBytes, share),
                    settings.dataPageV2));
        }
        for (Rule rule : settings.rules) {
            for (Field leaf : root.findOne(rule.path).leaves()) {
                options.set(leaf.firstColumn, apply(rule, leaf, Objects.requireNonNull(options.get(leaf.firstColumn))));
            }
        }
        List<SchemaNode> written = new ArrayList<>();
        for (Field field : root.children) {
            if (omitted.contains(field.name)) {
                options.set(field.firstColumn, null);
            } else {
                written.add(schema.getFields().get(field.position));
            }
        }
        return new WritePlan(
                root,
                omitted.isEmpty() ? schema : FileSchema.of(schema.getName(), written),
                options,
                settings.rowGroupTargetBytes,
                settings.rowGroupTargetRows,
                settings.repeatable,
                settings.annotateFileGroups,
                settings.encryption == null ? null : settings.encryption.plan(root, omitted));
    }

    private static ChunkOptions apply(Rule rule, Field leaf, ChunkOptions before) {
        PhysicalType type = leaf.type().physical;
        if (rule.encoding != null && !rule.encoding.supports(type)) {
            throw new IllegalArgumentException(
                    "Column " + leaf.path() + " is " + type + ", which " + rule.encoding + " does not encode");
        }
        return new ChunkOptions(
                rule.codec == null ? before.codec() : rule.codec,
                rule.codec == null ? before.level() : rule.level,
                rule.encoding == null ? before.encoding() : rule.encoding,
                rule.bloom == 0 || type == PhysicalType.BOOLEAN ? before.bloomFalsePositives() : rule.bloom,
                before.pageBytes(),
                before.pageRows(),
                before.dictionaryBytes(),
                before.pagesV2());
    }

    /** Collects the settings. */
    public static final class Builder {
        private static final double BLOOM_FALSE_POSITIVES = 0.01;
        private static final int ZSTD_LEVEL = 3;
        private static final int GZIP_LEVEL = 6;

        private final List<Rule> rules = new ArrayList<>();
        private CompressionCodec codec = CompressionCodec.ZSTD;
        private int level = ZSTD_LEVEL;
        private @Nullable Encoding encoding;
        private int pageTargetBytes = 1 << 20;
        private int pageTargetRows = 20_480;
        private long rowGroupTargetBytes =
                Math.min(128L << 20, Runtime.getRuntime().maxMemory() / 8);
        private boolean repeatable;
        private long rowGroupTargetRows = 1 << 22;
        private int dictionaryLimitBytes = 1 << 22;
        private boolean dataPageV2;
        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Executor executor;
        private PrecisionLossPolicy precisionLossPolicy = PrecisionLossPolicy.REJECT;
        private boolean annotateFileGroups = true;
        private @Nullable Encryption encryption;
        private boolean sync = true;

        private Builder() {}

        /** Sets the codec, ZSTD by default. BROTLI is read but not written. */
        public Builder codec(CompressionCodec codec) {
            return codec(codec, usualLevel(codec));
        }

        /** Sets the codec and its level: up to 22 for ZSTD, and 0 to 9 for GZIP. Other codecs have no level. */
        public Builder codec(CompressionCodec codec, int level) {
            this.codec = checked(codec, level);
            this.level = level;
            return this;
        }

        /** Sets the codec of one field. */
        public Builder codec(String path, CompressionCodec codec) {
            return codec(path, codec, usualLevel(codec));
        }

        /** Sets the codec and level of one field. */
        public Builder codec(String path, CompressionCodec codec, int level) {
            return codec(FieldPath.dotted(path), codec, level);
        }

        /** Sets the codec and level of one field. */
        public Builder codec(FieldPath path, CompressionCodec codec, int level) {
            rules.add(new Rule(path, checked(codec, level), level, null, 0));
            return this;
        }

        /** Sets the encoding of every column that can have it. The default is a dictionary where it pays, or PLAIN. */
        public Builder encoding(Encoding encoding) {
            this.encoding = checked(encoding);
            return this;
        }

        /** Sets the encoding of one field, which must fit its type. */
        public Builder encoding(String path, Encoding encoding) {
            return encoding(FieldPath.dotted(path), encoding);
        }

        /** Sets the encoding of one field, which must fit its type. */
        public Builder encoding(FieldPath path, Encoding encoding) {
            rules.add(new Rule(path, null, 0, checked(encoding), 0));
            return this;
        }

        /** Writes a bloom filter for one field, with 1% of false positives. */
        public Builder bloomFilter(String path) {
            return bloomFilter(FieldPath.dotted(path));
        }

        /** Writes a bloom filter for one field, with 1% of false positives. */
        public Builder bloomFilter(FieldPath path) {
            return bloomFilter(path, BLOOM_FALSE_POSITIVES);
        }

        /** Writes a bloom filter for one field, with this rate of false positives. */
        public Builder bloomFilter(String path, double falsePositives) {
            return bloomFilter(FieldPath.dotted(path), falsePositives);
        }

        /** Writes a bloom filter for one field, with this rate of false positives. */
        public Builder bloomFilter(FieldPath path, double falsePositives) {
            if (!(falsePositives > 0 && falsePositives < 1)) {
                throw new IllegalArgumentException(
                        "A rate of false positives lies between 0 and 1, not at " + falsePositives);
            }
            rules.add(new Rule(path, null, 0, null, falsePositives));
            return this;
        }

        /** Sets the size at which a page is cut, before compression. The default is 1 MiB. */
        public Builder pageTargetBytes(int bytes) {
            pageTargetBytes = (int) Math.min(positive("pageTargetBytes", bytes), 1 << 28);
            return this;
        }

        /** Sets the most rows in a page, 20,480 by default. Shorter pages let filters skip more. */
        public Builder pageTargetRows(int rows) {
            pageTargetRows = (int) Math.min(positive("pageTargetRows", rows), 1 << 28);
            return this;
        }

        /**
         * Sets the memory at which a row group is written. The default is an eighth of the heap, up to 128 MiB, and less
         * while other readers and writers need the memory. A target that is set is kept, by spilling pages to disk.
         */
        public Builder rowGroupTargetBytes(long bytes) {
            rowGroupTargetBytes = positive("rowGroupTargetBytes", bytes);
            repeatable = true;
            return this;
        }

        /** Sets the most rows in a row group, 4,194,304 by default. */
        public Builder rowGroupTargetRows(long rows) {
            rowGroupTargetRows = positive("rowGroupTargetRows", rows);
            return this;
        }

        /** Sets the size at which a chunk gives up its dictionary. The default is 4 MiB. */
        public Builder dictionaryLimitBytes(int bytes) {
            dictionaryLimitBytes = (int) Math.min(positive("dictionaryLimitBytes", bytes), 1 << 28);
            return this;
        }

        /** Writes V2 data pages, which some older engines do not read. */
        public Builder dataPageV2(boolean v2) {
            dataPageV2 = v2;
            return this;
        }

        /** Sets how many threads work on one file, the caller's included. The default is one for each core. */
        public Builder threads(int threads) {
            this.threads = (int) Math.min(positive("threads", threads), 1 << 10);
            return this;
        }

        /** Sets where the other threads come from. The default is one shared pool of daemons, started on demand. */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor);
            return this;
        }

        /** Sets what happens to digits that a column cannot hold. The default is to reject the value. */
        public Builder precisionLossPolicy(PrecisionLossPolicy policy) {
            precisionLossPolicy = Objects.requireNonNull(policy);
            return this;
        }

        /** With false, writes FILE groups as plain structs, for readers such as pyarrow 23 that refuse the annotation. */
        public Builder annotateFileGroups(boolean annotate) {
            annotateFileGroups = annotate;
            return this;
        }

        /**
         * Sets whether publishing waits until the file and its folder entry are on disk, which it does by default. Turn
         * it off for scratch files, which a loss of power may then leave empty.
         */
        public Builder sync(boolean sync) {
            this.sync = sync;
            return this;
        }

        /** Encrypts the files, and whatever waits in the temporary folder. */
        public Builder encryption(Encryption encryption) {
            this.encryption = Objects.requireNonNull(encryption);
            return this;
        }

        /** Returns the settings. */
        public WriterConfig build() {
            if (encryption != null && dataPageV2) {
                throw new IllegalArgumentException("Engines disagree on how a V2 page is encrypted; write V1 pages");
            }
            return new WriterConfig(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.rules.addAll(rules);
            copy.codec = codec;
            copy.level = level;
            copy.encoding = encoding;
            copy.pageTargetBytes = pageTargetBytes;
            copy.pageTargetRows = pageTargetRows;
            copy.rowGroupTargetBytes = rowGroupTargetBytes;
            copy.repeatable = repeatable;
            copy.rowGroupTargetRows = rowGroupTargetRows;
            copy.dictionaryLimitBytes = dictionaryLimitBytes;
            copy.dataPageV2 = dataPageV2;
            copy.threads = threads;
            copy.executor = executor;
            copy.precisionLossPolicy = precisionLossPolicy;
            copy.annotateFileGroups = annotateFileGroups;
            copy.sync = sync;
            copy.encryption = encryption;
            return copy;
        }

        private static int usualLevel(CompressionCodec codec) {
            return codec == CompressionCodec.ZSTD ? ZSTD_LEVEL : codec == CompressionCodec.GZIP ? GZIP_LEVEL : 0;
        }

        private static CompressionCodec checked(CompressionCodec codec, int level) {
            if (Objects.requireNonNull(codec) == CompressionCodec.BROTLI) {
                throw new IllegalArgumentException("Inlay reads BROTLI but does not write it; choose ZSTD");
            }
            int most = codec == CompressionCodec.ZSTD ? 22 : codec == CompressionCodec.GZIP ? 9 : 0;
            if (level > most || (level < 0 && codec != CompressionCodec.ZSTD)) {
                throw new IllegalArgumentException(codec + (most == 0 ? " has no levels" : " has levels up to " + most)
                        + ", so " + level + " is invalid");
            }
            return codec;
        }

        private static Encoding checked(Encoding encoding) {
            if (Objects.requireNonNull(encoding) == Encoding.BIT_PACKED) {
                throw new IllegalArgumentException(
                        "BIT_PACKED is a legacy encoding of levels, which Inlay does not write");
            }
            return encoding;
        }
    }
}
