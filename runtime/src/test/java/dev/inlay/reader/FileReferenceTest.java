package dev.inlay.reader;

import static dev.inlay.testing.Failures.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.inlay.InputFile;
import dev.inlay.OutputFile;
import dev.inlay.ParquetReadException;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.row.PqFile;
import dev.inlay.row.PqStruct;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import dev.inlay.testing.Inlay;
import dev.inlay.testing.Plain;
import dev.inlay.writer.ParquetFileWriter;
import dev.inlay.writer.WriterConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileReferenceTest {
    private static final FileSchema SCHEMA = FileSchema.builder("schema")
            .addColumn("id", PhysicalType.INT64, RepetitionType.REQUIRED)
            .file("photo", RepetitionType.OPTIONAL)
            .list("attachments", RepetitionType.OPTIONAL, element -> element.file(RepetitionType.OPTIONAL))
            .struct("owner", RepetitionType.OPTIONAL, owner -> owner.file("avatar", RepetitionType.REQUIRED))
            .map("named", RepetitionType.OPTIONAL, PhysicalType.INT32, value -> value.file(RepetitionType.OPTIONAL))
            .build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void referencesRoundTripEverywhere(boolean annotated) throws IOException {
        Path path = folder.resolve("f.parquet");
        byte[] thumbnailBytes = {1, 2, 3};
        PqFile full = PqFile.external("a/b", 9).withChecksum("ETAG:1").withInline(thumbnailBytes);
        try (ParquetFileWriter writer = ParquetFileWriter.create(
                OutputFile.of(path),
                SCHEMA,
                WriterConfig.builder().annotateFileGroups(annotated).build())) {
            writer.rowWriter()
                    .writeRow(row -> row.setLong("id", 1)
                            .setFile(
                                    "photo",
                                    PqFile.external("s3://bucket/bundle.tar", 4096, 51200)
                                            .withContentType("image/png"))
                            .setList(
                                    "attachments",
                                    list -> list.addFile(PqFile.inline(thumbnailBytes)
                                                    .withContentType("image/jpeg"))
                                            .addFile(PqFile.external("s3://bucket/report.pdf"))));
            writer.rowWriter()
                    .writeRow(row -> row.setLong("id", 2)
                            .setStruct("owner", owner -> owner.setFile("avatar", full))
                            .setMap(
                                    "named",
                                    named -> named.addEntry(
                                            entry -> entry.setInt("key", 1).setValue("value", full))));
        }
        assertEquals(
                List.of("s3://bucket/bundle.tar|4096", "null|null"),
                DuckDb.texts("SELECT photo.uri, photo.offset FROM %s", path));
        List<String> fetches = new ArrayList<>();
        try (ParquetFileReader fileReader = ParquetFileReader.open(InputFile.of(path));
                RowReader rows = fileReader.rowReader()) {
            assertEquals(annotated, fileReader.getFileSchema().equals(SCHEMA));
            while (rows.hasNext()) {
                rows.next();
                PqFile photo = rows.getFile("photo");
                if (photo == null) {
                    assertEquals(full, rows.getStruct("owner").getFile("avatar"));
                    assertEquals(full, rows.getMap("named").getEntries().get(0).getFileValue());
                    continue;
                }
                assertEquals(annotated, photo.equals(rows.getValue("photo")));
                fetches.add(photo.contentType() + " " + fetch(photo));
                rows.getList("attachments")
                        .files()
                        .forEach(file -> fetches.add(file.contentType() + " " + fetch(file)));
            }
        }
        assertEquals(
                List.of(
                        "image/png s3://bucket/bundle.tar 4096+51200",
                        "image/jpeg [1, 2, 3]",
                        "null s3://bucket/report.pdf"),
                fetches);
    }

    private static String fetch(PqFile photo) {
        if (photo.inline() != null) {
            return Arrays.toString(photo.inline());
        } else if (photo.hasSize()) {
            return photo.uri() + " " + photo.offset() + "+" + photo.size();
        }
        return photo.uri();
    }

    @ParameterizedTest
    @CsvSource({",1,2,need a uri", "'',,,either inline or uri", "a,1,,offset needs a size", "a,,-1,negative"})
    void anInvalidValueFailsOnlyItsOwnCall(String uri, Long offset, Long size, String rule) throws IOException {
        Path path = Inlay.write(
                folder.resolve("f.parquet"),
                "message m { optional group f { optional int64 size; optional int64 offset; optional binary uri (STRING); } }",
                List.of(
                        Plain.struct("f", Plain.struct("uri", uri, "offset", offset, "size", size)),
                        Plain.struct("f", Plain.struct("uri", "ok"))),
                WriterConfig.defaults());
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path))) {
            RowReader rows = file.rowReader();
            rows.next();
            assertFails(ParquetReadException.class, () -> rows.getFile("f"), "column f, row 0", rule);
            assertEquals(
                    size,
                    assertInstanceOf(PqStruct.class, rows.getRawValue("f")).getValue("size"));
            rows.next();
            assertEquals(PqFile.external("ok"), rows.getFile("f"));
        }
    }
}
