package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.schema.FileSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The files and folders that a command is given. */
final class Inputs {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A Parquet file, or a folder of them.")
    private List<Path> paths = new ArrayList<>();

    /** Returns at least one file. */
    List<InputFile> files() throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(InputFile.list(path));
        }
        return files;
    }

    /** Returns the columns that only the {@code key=value} folders above a file hold. */
    static Map<String, @Nullable String> partitions(InputFile file, FileSchema stored) {
        Map<String, @Nullable String> partitions = new LinkedHashMap<>(file.partitionValues());
        stored.getFields().forEach(field -> partitions.remove(field.name()));
        return partitions;
    }
}
