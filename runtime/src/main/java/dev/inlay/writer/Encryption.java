package dev.inlay.writer;

import dev.inlay.ReaderConfig;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.format.EncryptionPlan;
import dev.inlay.internal.format.EncryptionPlan.NamedKey;
import dev.inlay.internal.format.ModuleCipher;
import dev.inlay.schema.FieldPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of encrypted files, for {@link WriterConfig.Builder#encryption}. Every column is encrypted with the footer's
 * key, unless it has its own or is left plain. The latest setting for a column holds.
 */
public final class Encryption {
    private record Rule(FieldPath path, @Nullable NamedKey key) {}

    private final NamedKey footer;
    private final List<Rule> rules;
    private final boolean plaintextFooter;
    private final boolean pagesInCtr;
    private final byte[] aadPrefix;
    private final boolean storesPrefix;

    private Encryption(Builder builder) {
        footer = builder.footer;
        rules = List.copyOf(builder.rules);
        plaintextFooter = builder.plaintextFooter;
        pagesInCtr = builder.pagesInCtr;
        aadPrefix = builder.aadPrefix;
        storesPrefix = builder.storesPrefix;
    }

    /**
     * Starts from the footer's key, of 16, 24 or 32 bytes. Its metadata is stored in plain, for a reader's {@link
     * dev.inlay.KeySource} to find the key by.
     */
    public static Builder builder(byte[] footerKey, byte[] keyMetadata) {
        return new Builder(key(footerKey, keyMetadata));
    }

    private static NamedKey key(byte[] secret, byte[] metadata) {
        if (!ModuleCipher.isKey(secret)) {
            throw new IllegalArgumentException("An AES key has 16, 24 or 32 bytes, and not " + secret.length);
        }
        return new NamedKey(secret.clone(), metadata.clone());
    }

    /** Returns the plan for a schema, some of whose fields may become the names of folders. */
    EncryptionPlan plan(Field root, Collection<String> inFolders) {
        List<@Nullable NamedKey> keys =
                new ArrayList<>(Collections.nCopies(root.leaves().size(), footer));
        for (Rule rule : rules) {
            for (Field leaf : root.findOne(rule.path).leaves()) {
                keys.set(leaf.firstColumn, rule.key);
            }
        }
        List<@Nullable NamedKey> written = new ArrayList<>();
        for (Field leaf : root.leaves()) {
            if (leaf.depth > 0 || !inFolders.contains(leaf.name)) {
                written.add(keys.get(leaf.firstColumn));
            } else if (keys.get(leaf.firstColumn) != null) {
                throw new IllegalArgumentException("The names of folders would show the encrypted column " + leaf.name
                        + "; partition by another, or give it plainColumn(...)");
            }
        }
        return new EncryptionPlan(footer, written, plaintextFooter, pagesInCtr, aadPrefix, storesPrefix);
    }

    /** Returns the settings that open the footers of files like these. */
    ReaderConfig footerReader() {
        ReaderConfig.Builder reader = ReaderConfig.builder().keys(metadata -> footer.secret());
        return (storesPrefix ? reader : reader.aadPrefix(aadPrefix)).build();
    }

    /** Collects the settings. */
    public static final class Builder {
        private final NamedKey footer;
        private final List<Rule> rules = new ArrayList<>();
        private boolean plaintextFooter;
        private boolean pagesInCtr;
        private byte[] aadPrefix = {};
        private boolean storesPrefix = true;

        private Builder(NamedKey footer) {
            this.footer = footer;
        }

        /** Gives the columns at or under a dotted path a key of their own. */
        public Builder columnKey(String path, byte[] key, byte[] keyMetadata) {
            return columnKey(FieldPath.dotted(path), key, keyMetadata);
        }

        /** Gives the columns at or under a path a key of their own. */
        public Builder columnKey(FieldPath path, byte[] key, byte[] keyMetadata) {
            NamedKey added = key(key, keyMetadata);
            checkDistinct(footer, added);
            for (Rule rule : rules) {
                checkDistinct(rule.key, added);
            }
            rules.add(new Rule(path, added));
            return this;
        }

        private static void checkDistinct(@Nullable NamedKey known, NamedKey added) {
            if (known != null
                    && Arrays.equals(known.metadata(), added.metadata())
                    && !Arrays.equals(known.secret(), added.secret())) {
                throw new IllegalArgumentException(
                        "Two keys have the same metadata, so no reader could tell them apart; give each its own");
            }
        }

        /** Leaves the columns at or under a dotted path unencrypted. */
        public Builder plainColumn(String path) {
            return plainColumn(FieldPath.dotted(path));
        }

        /** Leaves the columns at or under a path unencrypted. */
        public Builder plainColumn(FieldPath path) {
            rules.add(new Rule(path, null));
            return this;
        }

        /** Signs the footer and leaves it readable, so that a reader without keys can read the plain columns. */
        public Builder plaintextFooter() {
            plaintextFooter = true;
            return this;
        }

        /** Chooses AES-GCM-CTR, which does not authenticate the content of pages. The default is AES-GCM. */
        public Builder pagesInCtr() {
            pagesInCtr = true;
            return this;
        }

        /** Binds the file to an identity, such as its table and date. Unless it is stored, readers must give it. */
        public Builder aadPrefix(byte[] prefix, boolean stored) {
            aadPrefix = prefix.clone();
            storesPrefix = stored;
            return this;
        }

        /** Returns the settings. */
        public Encryption build() {
            return new Encryption(this);
        }
    }
}
