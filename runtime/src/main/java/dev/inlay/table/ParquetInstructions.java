package dev.inlay.table;

import dev.inlay.metadata.CompressionCodec;
import dev.inlay.writer.WriterConfig;
import java.util.Objects;

/**
 * How a table is written. {@link ParquetTools} has a constant for each codec.
 *
 * @param config any settings of the writer
 */
public record ParquetInstructions(WriterConfig config) {
    /** Checks that there are settings. */
    public ParquetInstructions {
        Objects.requireNonNull(config, "config");
    }

    /** Returns the writer's default settings, with this codec. */
    public static ParquetInstructions of(CompressionCodec codec) {
        return new ParquetInstructions(WriterConfig.builder().codec(codec).build());
    }
}
