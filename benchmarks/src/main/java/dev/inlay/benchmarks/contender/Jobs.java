package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What the contenders are asked to do. Whatever comes before one of these calls is not timed. */
public final class Jobs {
    private Jobs() {}

    /** Writes the rows that it was given to a new file. */
    public interface Write {
        void to(Path file) throws IOException;
    }

    /** Hands over each row of a file as a record, or each batch of a column as a {@link Vector}. */
    public interface Read {
        void from(Path file, Consumer<Object> sink) throws IOException;
    }

    /** Hands over the records whose ids lie between two bounds, which may be equal. */
    public interface Find {
        void in(Path file, long firstId, long lastId, Consumer<Object> sink) throws IOException;
    }

    /** Prepares a case that writes. */
    public static Write write(Case job, Input input, Path sample) throws IOException {
        return switch (job.contender()) {
            case INLAY -> new InlayJobs(job).write(input);
            case HARDWOOD -> new HardwoodJobs(job).write(input, sample);
            case CARPET -> CarpetJobs.write(job, input);
            default -> ParquetJavaJobs.write(job, input);
        };
    }

    /** Prepares a case that reads whole files. */
    public static Read read(Case job) {
        return switch (job.contender()) {
            case INLAY -> new InlayJobs(job).read();
            case HARDWOOD -> new HardwoodJobs(job).read();
            case CARPET -> CarpetJobs.read(job.shape());
            case PARQUET_JAVA -> ParquetJavaJobs.read(job.shape().root());
            case DUCKDB -> DuckDbJobs.read(job);
        };
    }

    /** Prepares a case that filters. */
    public static Find find(Case job) {
        return job.contender() == Contender.INLAY ? new InlayJobs(job)::find : new HardwoodJobs(job)::find;
    }

    /** Returns the code that the build wrote for a shape and a library. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <T> T generated(Field root, String library) {
        String name = "dev.inlay.benchmarks.generated." + root.name() + library;
        try {
            return (T) Class.forName(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The build did not generate " + name, e);
        }
    }
}
