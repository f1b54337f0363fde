package dev.inlay.benchmarks.contender;

import com.jerolba.carpet.CarpetParquetReader;
import com.jerolba.carpet.CarpetWriter;
import com.jerolba.carpet.TimeUnit;
import com.jerolba.carpet.io.FileSystemInputFile;
import dev.inlay.benchmarks.shape.Embedding;
import dev.inlay.benchmarks.shape.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;

/** Carpet, which maps the shapes' records by itself. */
final class CarpetJobs {
    private CarpetJobs() {}

    static Jobs.Write write(Case job, Input input) {
        List<? extends Record> rows = input.as(records -> records.stream()
                .map(record -> record instanceof Embedding embedding ? embedding.boxed() : record)
                .toList());
        return file -> write(file, typeOf(job.shape()), rows, CompressionCodecName.valueOf(job.codec()));
    }

    private static <T> void write(Path file, Class<T> type, List<?> rows, CompressionCodecName codec)
            throws IOException {
        try (CarpetWriter<T> writer = new CarpetWriter.Builder<>(new LocalOutputFile(file), type)
                .withConf(ParquetJavaJobs.HADOOP)
                .withDefaultTimeUnit(TimeUnit.MICROS)
                .withCompressionCodec(codec)
                .build()) {
            for (Object row : rows) {
                writer.write(type.cast(row));
            }
        }
    }

    static Jobs.Read read(Shape shape) {
        return (file, sink) -> {
            try (ParquetReader<?> reader = CarpetParquetReader.builder(
                            new FileSystemInputFile(file.toFile()), typeOf(shape))
                    .withConf(ParquetJavaJobs.HADOOP)
                    .build()) {
                for (Object record = reader.read(); record != null; record = reader.read()) {
                    sink.accept(record);
                }
            }
        };
    }

    private static Class<?> typeOf(Shape shape) {
        return shape.type() == Embedding.class ? Embedding.Boxed.class : shape.type();
    }
}
