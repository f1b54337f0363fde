package dev.inlay.cli;

import dev.inlay.InputFile;
import dev.inlay.cli.SchemaCommand.Shared;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "record",
        description = "Prints the source of a @ParquetRecord class that reads the file.",
        footer = {
            "  inlay record trips.parquet --package com.acme --name Trip > Trip.java",
            "  inlay record trips.parquet --package com.acme --name Trip --kotlin > Trip.kt"
        })
final class RecordCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--package", paramLabel = "PACKAGE", description = "The package. The default is none.")
    private String packageName = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The class's name. The default is Row.")
    private String name = "Row";

    @Option(names = "--kotlin", description = "Print a Kotlin data class instead of a Java record.")
    private boolean kotlin;

    RecordCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        checkNames();
        List<InputFile> files = inputs.files();
        List<Shared> schemas = SchemaCommand.schemas(files);
        SourcePrinter printer = kotlin ? new KotlinPrinter() : new JavaPrinter();
        RecordModel model = RecordPlanner.plan(withPartitions(schemas.get(0).schema(), files.get(0)), name, printer);
        if (model.classes().get(0).components().isEmpty()) {
            throw new IllegalArgumentException(schemas.get(0).files().get(0) + " has no columns");
        }
        console.print(printer.print(model, packageName));
        if (schemas.size() > 1) {
            console.report("the record follows " + schemas.get(0).files().get(0) + ", but "
                    + schemas.get(1).files().get(0) + " has other columns; inlay schema shows both");
        }
        int leftOut =
                model.classes().stream().mapToInt(type -> type.leftOut().size()).sum();
        if (leftOut > 0) {
            console.report("the record leaves out " + leftOut + " of the columns; its comments say which, and why");
        }
        return 0;
    }

    private static FileSchema withPartitions(FileSchema stored, InputFile file) {
        List<SchemaNode> fields = new ArrayList<>(stored.getFields());
        for (String key : Inputs.partitions(file, stored).keySet()) {
            fields.add(SchemaNode.primitive(key, RepetitionType.OPTIONAL, LogicalType.string()));
        }
        return FileSchema.of(stored.getName(), fields);
    }

    private void checkNames() {
        if (!packageName.isEmpty() && !SourceVersion.isName(packageName)) {
            throw new IllegalArgumentException("--package takes a name such as com.acme, not " + packageName);
        }
        if (!SourceVersion.isName(name) || name.contains(".") || Identifiers.isKotlinKeyword(name)) {
            throw new IllegalArgumentException("--name takes a class name such as Trip, not " + name);
        }
        if (RecordPlanner.LIBRARY_NAMES.contains(name)) {
            throw new IllegalArgumentException(
                    "--name " + name + " would hide a class that the source needs; choose another");
        }
    }
}
