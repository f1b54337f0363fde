package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "schema",
        description = "Prints the schema in message syntax, as @ParquetRecord(reads = ...) takes it.",
        footer = "  inlay schema trips.parquet > src/main/resources/schemas/trips.schema")
final class SchemaCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private Inputs inputs = new Inputs();

    SchemaCommand(Console console) {
        this.console = console;
    }

    /** A schema, and the names of the files that have its fields. */
    record Shared(FileSchema schema, List<String> files) {}

    /** Returns the different schemas of the files, in the order in which they first occur. */
    static List<Shared> schemas(List<InputFile> files) throws IOException {
        Map<List<SchemaNode>, Shared> schemas = new LinkedHashMap<>();
        for (InputFile file : files) {
            try (ParquetFileReader reader = ParquetFileReader.open(file)) {
                FileSchema schema = reader.getFileSchema();
                schemas.computeIfAbsent(schema.getFields(), fields -> new Shared(schema, new ArrayList<>()))
                        .files()
                        .add(file.name());
            }
        }
        return List.copyOf(schemas.values());
    }

    @Override
    public Integer call() throws IOException {
        List<Shared> schemas = schemas(inputs.files());
        for (Shared shared : schemas) {
            if (schemas.size() > 1) {
                int others = shared.files().size() - 1;
                console.printLine(shared.files().get(0) + (others == 0 ? "" : " and " + others + " more") + ":");
            }
            console.print(shared.schema().toString());
        }
        return 0;
    }
}
