package dev.inlay.processor.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.InputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.internal.binding.Leftovers;
import dev.inlay.internal.binding.Mismatch;
import dev.inlay.metadata.LogicalType;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.diagnostic.Hints;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Program;
import dev.inlay.reader.ParquetFileReader;
import dev.inlay.schema.FileSchema;
import dev.inlay.schema.SchemaNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a record against the files that {@code reads} and {@code writes} name. */
public final class SchemaChecks {
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);

    private final Program program;
    private final Declaration origin;
    private final RecordPlan record;
    private final List<Path> schemaDirs;
    private final Place place;
    private final List<CompileError> errors = new ArrayList<>();

    private SchemaChecks(Program program, Declaration origin, RecordPlan record, List<Path> schemaDirs) {
        this.program = program;
        this.record = record;
        this.schemaDirs = schemaDirs;
        this.place = new Place(record.type().toString(), origin.site());
        this.origin = origin;
    }

    /** Returns every mismatch. Files are looked for under {@code schemaDirs}, and then among the resources. */
    public static List<CompileError> run(
            Program program, Declaration origin, RecordPlan record, List<Path> schemaDirs) {
        SchemaChecks checks = new SchemaChecks(program, origin, record, schemaDirs);
        ParquetRecord annotation = record.declaration().annotations().getOrDefaults(ParquetRecord.class);
        for (String name : annotation.reads()) {
            checks.load(name).ifPresent(schema -> checks.reads(name, schema));
        }
        if (!annotation.writes().isEmpty()) {
            checks.load(annotation.writes()).ifPresent(schema -> checks.writes(annotation.writes(), schema));
        }
        return checks.errors;
    }

    private void reads(String name, FileSchema schema) {
        for (Mismatch mismatch : Mismatch.of(record.mapping(), schema)) {
            errors.add(placeOf(mismatch.componentPath()).error(Problem.CANNOT_READ, name, mismatch.message()));
        }
        Leftovers leftovers = Leftovers.of(record.mapping(), schema);
        for (String variant : RenameCheck.unexplained(record, leftovers.variants())) {
            errors.add(place.error(Problem.VARIANT_NOT_READ, name, variant));
        }
        List<String> unread = RenameCheck.unexplained(record, leftovers.unclaimed());
        if (!unread.isEmpty()) {
            for (List<String> filled : leftovers.filled()) {
                errors.add(placeOf(filled).error(Problem.RENAME_BEHIND_DEFAULT, name, String.join(", ", unread)));
            }
        }
    }

    /** The deepest component that a path reaches. Steps into lists and maps name no component, and are passed over. */
    private Place placeOf(List<String> componentPath) {
        Place found = place;
        List<ColumnPlan> candidates = record.columns();
        for (String name : componentPath) {
            for (ColumnPlan column : candidates) {
                if (column.property().name().equals(name)) {
                    found = column.place();
                    candidates = column.value()
                            .records()
                            .flatMap(inner -> inner.columns().stream())
                            .toList();
                    break;
                }
            }
        }
        return found;
    }

    private void writes(String name, FileSchema expected) {
        compare(name, record, place, record.mapping().toSchema().getFields(), expected.getFields());
    }

    private void compare(String file, RecordPlan owner, Place at, List<SchemaNode> ours, List<SchemaNode> theirs) {
        List<String> ourNames = ours.stream().map(SchemaNode::name).toList();
        List<String> theirNames = theirs.stream().map(SchemaNode::name).toList();
        for (int i = 0; i < ours.size(); i++) {
            ColumnPlan column = owner.columns().get(i);
            int index = theirNames.indexOf(column.name());
            if (index < 0) {
                differs(column.place(), file, "the record adds " + describe(ours.get(i)));
            } else {
                compare(file, column, ours.get(i), theirs.get(index));
            }
        }
        theirs.stream()
                .filter(field -> !ourNames.contains(field.name()))
                .forEach(field -> differs(at, file, "the record lacks " + describe(field)));
        if (ourNames.containsAll(theirNames) && theirNames.containsAll(ourNames) && !ourNames.equals(theirNames)) {
            differs(at, file, "the columns should be in the order " + String.join(", ", theirNames));
        }
    }

    private void compare(String file, ColumnPlan column, SchemaNode ours, SchemaNode theirs) {
        if (column.value().stored().shape() instanceof ValueShape.Group group
                && head(ours).equals(head(theirs))) {
            compare(file, group.record(), column.place(), ours.children(), theirs.children());
        } else if (!writesAs(ours, theirs)) {
            differs(column.place(), file, "the record has " + describe(ours) + " in place of " + describe(theirs));
        }
    }

    /** A schema that other libraries share cannot state a duration's unit, so a bare INT64 stands for any. */
    private static boolean writesAs(SchemaNode ours, SchemaNode theirs) {
        boolean unstated = ours.logicalType() instanceof LogicalType.DurationType && theirs.logicalType() == null;
        List<SchemaNode> children = ours.children();
        return head(ours, unstated ? null : ours.logicalType()).equals(head(theirs))
                && children.size() == theirs.children().size()
                && IntStream.range(0, children.size())
                        .allMatch(
                                i -> writesAs(children.get(i), theirs.children().get(i)));
    }

    private static SchemaNode head(SchemaNode field) {
        return head(field, field.logicalType());
    }

    private static SchemaNode head(SchemaNode field, @Nullable LogicalType annotation) {
        return new SchemaNode(
                field.name(), field.repetition(), field.type(), field.length(), annotation, field.fieldId(), List.of());
    }

    /** A field in message syntax, on one line. */
    private static String describe(SchemaNode field) {
        String message = FileSchema.of("m", List.of(field)).toString();
        String body = message.substring(message.indexOf('{') + 1, message.lastIndexOf('}'));
        return "`" + body.strip().replaceAll("\\s*\\n\\s*", " ").replaceFirst(";$", "") + "`";
    }

    private void differs(Place at, String file, String difference) {
        errors.add(at.error(Problem.WRITES_DIFFERENTLY, file, difference));
    }

    private Optional<FileSchema> load(String name) {
        List<Path> folders = new ArrayList<>(schemaDirs);
        folders.addAll(program.resourceFolders(origin));
        try {
            for (Path folder : folders) {
                Path file = folder.resolve(name);
                if (Files.isRegularFile(file)) {
                    return Optional.of(parse(InputFile.of(file), Files.newInputStream(file)));
                }
            }
            byte[] bytes = program.resource(name);
            if (bytes != null) {
                return Optional.of(parse(InputFile.of(ByteBuffer.wrap(bytes)), new ByteArrayInputStream(bytes)));
            }
            String hint = Hints.nearest(name, namesBeside(name, folders), "add the file");
            errors.add(place.error(Problem.SCHEMA_NOT_FOUND, name, hint));
        } catch (IOException | ParquetReadException | IllegalArgumentException e) {
            errors.add(place.error(Problem.SCHEMA_UNREADABLE, name, String.valueOf(e.getMessage())));
        }
        return Optional.empty();
    }

    private static FileSchema parse(InputFile file, InputStream content) throws IOException {
        try (InputStream in = new BufferedInputStream(content)) {
            in.mark(MAGIC.length);
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                in.reset();
                return FileSchema.parse(new String(in.readAllBytes(), UTF_8));
            }
        }
        try (ParquetFileReader reader = ParquetFileReader.open(file)) {
            return reader.getFileSchema();
        }
    }

    private static List<String> namesBeside(String name, List<Path> folders) throws IOException {
        String prefix = name.substring(0, name.lastIndexOf('/') + 1);
        List<String> names = new ArrayList<>();
        for (Path folder : folders) {
            if (Files.isDirectory(folder.resolve(prefix))) {
                try (Stream<Path> files = Files.list(folder.resolve(prefix))) {
                    files.filter(Files::isRegularFile).sorted().forEach(file -> names.add(prefix + file.getFileName()));
                }
            }
        }
        return names;
    }
}
