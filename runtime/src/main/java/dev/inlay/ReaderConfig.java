package dev.inlay;

import java.time.ZoneId;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** How files are read: threads, memory, and the limits that keep a damaged or hostile file from exhausting them. */
public final class ReaderConfig {
    private static final ReaderConfig DEFAULTS = builder().build();

    private final int threads;
    private final @Nullable Executor executor;
    private final boolean buildOnCaller;
    private final int batchRows;
    private final long readAheadBytes;
    private final boolean verifyChecksums;
    private final boolean ignoreStatistics;
    private final int maxFooterBytes;
    private final int maxPageBytes;
    private final int maxExpansion;
    private final int maxSchemaDepth;
    private final int maxSchemaFields;
    private final @Nullable ZoneId partitionZone;
    private final @Nullable KeySource keys;
    private final byte @Nullable [] aadPrefix;

    private ReaderConfig(Builder builder) {
        threads = builder.threads;
        executor = builder.executor;
        buildOnCaller = builder.buildOnCaller;
        batchRows = builder.batchRows;
        readAheadBytes = builder.readAheadBytes;
        verifyChecksums = builder.verifyChecksums;
        ignoreStatistics = builder.ignoreStatistics;
        maxFooterBytes = builder.maxFooterBytes;
        maxPageBytes = builder.maxPageBytes;
        maxExpansion = builder.maxExpansion;
        maxSchemaDepth = builder.maxSchemaDepth;
        maxSchemaFields = builder.maxSchemaFields;
        partitionZone = builder.partitionZone;
        keys = builder.keys;
        aadPrefix = builder.aadPrefix;
    }

    /** Returns the default settings. */
    public static ReaderConfig defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** See {@link Builder#threads}. */
    public int threads() {
        return threads;
    }

    /** See {@link Builder#executor}. */
    public @Nullable Executor executor() {
        return executor;
    }

    /** See {@link Builder#buildOnCaller}. */
    public boolean buildOnCaller() {
        return buildOnCaller;
    }

    /** See {@link Builder#batchRows}. */
    public int batchRows() {
        return batchRows;
    }

    /** See {@link Builder#readAheadBytes}. */
    public long readAheadBytes() {
        return readAheadBytes;
    }

    /** See {@link Builder#verifyChecksums}. */
    public boolean verifyChecksums() {
        return verifyChecksums;
    }

    /** See {@link Builder#ignoreStatistics}. */
    public boolean ignoreStatistics() {
        return ignoreStatistics;
    }

    /** See {@link Builder#maxFooterBytes}. */
    public int maxFooterBytes() {
        return maxFooterBytes;
    }

    /** See {@link Builder#maxPageBytes}. */
    public int maxPageBytes() {
        return maxPageBytes;
    }

    /** See {@link Builder#maxExpansion}. */
    public int maxExpansion() {
        return maxExpansion;
    }

    /** See {@link Builder#maxSchemaDepth}. */
    public int maxSchemaDepth() {
        return maxSchemaDepth;
    }

    /** See {@link Builder#maxSchemaFields}. */
    public int maxSchemaFields() {
        return maxSchemaFields;
    }

    /** See {@link Builder#partitionZone}. */
    public @Nullable ZoneId partitionZone() {
        return partitionZone;
    }

    /** See {@link Builder#keys}. */
    public @Nullable KeySource keys() {
        return keys;
    }

    /** See {@link Builder#aadPrefix}. */
    public byte @Nullable [] aadPrefix() {
        return aadPrefix == null ? null : aadPrefix.clone();
    }

    /** Collects the settings. */
    public static final class Builder {
        private static final long HEAP = Runtime.getRuntime().maxMemory();
        private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 64;

        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Executor executor;
        private boolean buildOnCaller;
        private int batchRows = 4096;
        private long readAheadBytes = Math.min(HEAP / 8, 256L << 20);
        private boolean verifyChecksums = true;
        private boolean ignoreStatistics;
        private int maxFooterBytes = (int) Math.min(HEAP / 8, 1 << 30);
        private int maxPageBytes = (int) Math.min(HEAP / 4, LARGEST_ARRAY);
        private int maxExpansion = 2_000_000;
        private int maxSchemaDepth = 100;
        private int maxSchemaFields = 200_000;
        private @Nullable ZoneId partitionZone;
        private @Nullable KeySource keys;
        private byte @Nullable [] aadPrefix;

        private Builder() {}

        /** Sets how many threads work on one read, the caller's included. The default is one for each core. */
        public Builder threads(int threads) {
            this.threads = (int) positive("threads", threads);
            return this;
        }

        /** Sets where the other threads come from. The default is one shared pool of daemons, started on demand. */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor);
            return this;
        }

        /**
         * Sets whether constructors and converters run only on the thread that asks for records, which suits those that
         * take locks or use thread-local state. Other threads still decode. The default is false.
         */
        public Builder buildOnCaller(boolean onCaller) {
            this.buildOnCaller = onCaller;
            return this;
        }

        /** Sets the most rows in a batch, 4,096 by default. Batches of large rows are shorter. */
        public Builder batchRows(int rows) {
            this.batchRows = (int) positive("batchRows", rows);
            return this;
        }

        /**
         * Sets the most memory for work done ahead of the caller, as far as the {@link MemoryBudget} has it. The default
         * is an eighth of the heap, up to 256 MiB.
         */
        public Builder readAheadBytes(long bytes) {
            this.readAheadBytes = positive("readAheadBytes", bytes);
            return this;
        }

        /** Sets whether the checksums of pages and footer are verified where a file has them. The default is true. */
        public Builder verifyChecksums(boolean verify) {
            this.verifyChecksums = verify;
            return this;
        }

        /**
         * Sets whether filters and {@code skip} do without statistics, page indexes and bloom filters, and go by the pages
         * alone. The default is false, which ignores only those that are seen or known to be wrong.
         */
        public Builder ignoreStatistics(boolean ignore) {
            this.ignoreStatistics = ignore;
            return this;
        }

        /** Limits the size of the footer and of each index. The default is an eighth of the heap, up to 1 GiB. */
        public Builder maxFooterBytes(int bytes) {
            this.maxFooterBytes = Math.min((int) positive("maxFooterBytes", bytes), LARGEST_ARRAY);
            return this;
        }

        /** Limits the decoded size of a page, and so of a value. The default is a quarter of the heap, up to 2 GiB. */
        public Builder maxPageBytes(int bytes) {
            this.maxPageBytes = Math.min((int) positive("maxPageBytes", bytes), LARGEST_ARRAY);
            return this;
        }

        /** Limits how many times larger a page may grow when it is decompressed. The default is 2,000,000. */
        public Builder maxExpansion(int times) {
            this.maxExpansion = (int) positive("maxExpansion", times);
            return this;
        }

        /** Limits how deeply groups nest. The default is 100. */
        public Builder maxSchemaDepth(int depth) {
            this.maxSchemaDepth = (int) positive("maxSchemaDepth", depth);
            return this;
        }

        /** Limits the number of fields in a schema, groups included. The default is 200,000. */
        public Builder maxSchemaFields(int fields) {
            this.maxSchemaFields = (int) positive("maxSchemaFields", fields);
            return this;
        }

        /**
         * Sets the zone of folder names that give a time without an offset, which is that of the session that wrote
         * them. By default there is none, and such a folder is refused for an {@code Instant}.
         */
        public Builder partitionZone(ZoneId zone) {
            this.partitionZone = Objects.requireNonNull(zone);
            return this;
        }

        /** Sets where the keys of encrypted files come from. A signed footer is then verified, which takes its key. */
        public Builder keys(KeySource keys) {
            this.keys = Objects.requireNonNull(keys);
            return this;
        }

        /** Sets the identity that encrypted files must have been bound to. Files that do not store theirs need it. */
        public Builder aadPrefix(byte[] prefix) {
            this.aadPrefix = prefix.clone();
            return this;
        }

        /** Returns the settings. */
        public ReaderConfig build() {
            return new ReaderConfig(this);
        }

        private static long positive(String setting, long value) {
            if (value <= 0) {
                throw new IllegalArgumentException(setting + " must be positive, but is " + value);
            }
            return value;
        }
    }
}
