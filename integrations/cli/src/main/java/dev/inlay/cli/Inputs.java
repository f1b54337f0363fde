package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.schema.FileSchema;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files, folders, URLs and streams that a command is given. */
final class Inputs {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A Parquet file, a folder of them, a URL, or - for standard input.")
    private List<String> sources = new ArrayList<>();

    @Option(
            names = {"-H", "--header"},
            paramLabel = "'NAME: VALUE'",
            description = "Send a header with each request for a URL.")
    private List<String> headers = new ArrayList<>();

    /** Returns at least one file. */
    List<InputFile> files() throws IOException {
        if (sources.indexOf("-") != sources.lastIndexOf("-")) {
            throw new IllegalArgumentException("standard input can be read only once, so give - once");
        }
        List<InputFile> files = new ArrayList<>();
        for (String source : sources) {
            if (source.equals("-")) {
                files.add(InputFile.of(System.in));
            } else if (source.matches("(?is)https?://.*")) {
                files.add(InputFile.of(uri(source), headers()));
            } else {
                files.addAll(local(source.matches("(?is)file:/.*") ? Path.of(uri(source)) : Path.of(source)));
            }
        }
        return files;
    }

    private static List<InputFile> local(Path path) throws IOException {
        if (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path)) {
            return InputFile.list(path);
        }
        // A pipe with a name, as a shell gives for <(command).
        try (InputStream pipe = new FileInputStream(path.toFile())) {
            return List.of(InputFile.of(pipe));
        }
    }

    private static URI uri(String text) {
        try {
            return new URI(text.replace(" ", "%20"));
        } catch (URISyntaxException malformed) {
            // Its own message quotes the URL, with any credentials.
            throw new IllegalArgumentException("a URL is malformed at character " + (malformed.getIndex() + 1) + ": "
                    + malformed.getReason() + "; percent-encode it");
        }
    }

    private Map<String, String> headers() {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String header : headers) {
            String[] parts = header.split(":", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("--header needs a name, a colon and a value");
            }
            byName.put(parts[0].strip(), parts[1].strip());
        }
        return byName;
    }

    /** Returns the columns that only the {@code key=value} folders above a file hold. */
    static Map<String, @Nullable String> partitions(InputFile file, FileSchema stored) {
        Map<String, @Nullable String> partitions = new LinkedHashMap<>(file.partitionValues());
        stored.getFields().forEach(field -> partitions.remove(field.name()));
        return partitions;
    }
}
