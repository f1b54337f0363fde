package dev.inlay.benchmarks.contender;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.io.api.RecordConsumer;
import org.jspecify.annotations.Nullable;

/** The base of a shape's code for parquet-java. */
public abstract class ParquetJavaCode {
    /** The record that the converter finished last. */
    protected @Nullable Object current;

    public abstract void write(RecordConsumer out, Object record);

    protected abstract GroupConverter converter();

    /** Unlike {@code Binary.fromString}, this is backed by a bare array, which is quicker to hash and compare. */
    protected static Binary text(String text) {
        return Binary.fromConstantByteArray(text.getBytes(UTF_8));
    }

    protected static Instant instant(long time) {
        return Instant.ofEpochSecond(time / 1_000_000, time % 1_000_000 * 1_000);
    }

    protected static UUID uuid(Binary binary) {
        ByteBuffer bytes = ByteBuffer.wrap(binary.getBytesUnsafe());
        return new UUID(bytes.getLong(), bytes.getLong());
    }

    /** A converter of text that parses each entry of a dictionary only once. */
    protected abstract static class Text<T> extends PrimitiveConverter {
        private final List<T> entries = new ArrayList<>();

        protected Text() {}

        protected abstract T parse(String text);

        protected abstract void set(T value);

        @Override
        public void addBinary(Binary value) {
            set(parse(value.toStringUsingUTF8()));
        }

        @Override
        public boolean hasDictionarySupport() {
            return true;
        }

        @Override
        public void setDictionary(Dictionary dictionary) {
            entries.clear();
            for (int id = 0; id <= dictionary.getMaxId(); id++) {
                entries.add(parse(dictionary.decodeToBinary(id).toStringUsingUTF8()));
            }
        }

        @Override
        public void addValueFromDictionary(int id) {
            set(entries.get(id));
        }
    }
}
