package dev.inlay.writer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.inlay.OutputFile;
import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import dev.inlay.schema.FileSchema;
import dev.inlay.testing.DuckDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The row API as its users spell it. */
class RowExamplesTest {
    private static final FileSchema PERSON = FileSchema.builder("person")
            .addColumn("id", PhysicalType.INT64, RepetitionType.REQUIRED)
            .addColumn("name", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, LogicalType.string())
            .addColumn("hired", PhysicalType.INT32, RepetitionType.OPTIONAL, LogicalType.date())
            .build();

    private record Person(long id, String name) {}

    @TempDir
    Path folder;

    private Path path() {
        return folder.resolve("people.parquet");
    }

    @Test
    void writesRowsAndThreeSpellingsOfNull() throws IOException {
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), PERSON)) {
            RowWriter rows = writer.rowWriter();
            rows.writeRow(
                    row -> row.setLong("id", 1).setString("name", "Ada").setDate("hired", LocalDate.of(2019, 3, 1)));
            rows.writeRow(
                    row -> row.setLong("id", 2).setString("name", "Alan").setDate("hired", LocalDate.of(2021, 11, 15)));
            rows.writeRow(
                    row -> row.setLong("id", 3).setString("name", "Katherine").setNull("hired"));
            rows.writeRow(row -> row.setLong("id", 3).setString("name", "Katherine"));
            rows.writeRow(
                    row -> row.setLong("id", 3).setString("name", "Katherine").setDate("hired", null));
            assertFalse(Files.exists(path()));
        }
        assertEquals(
                List.of(
                        "1|Ada|2019-03-01",
                        "2|Alan|2021-11-15",
                        "3|Katherine|null",
                        "3|Katherine|null",
                        "3|Katherine|null"),
                DuckDb.texts("FROM %s", path()));
    }

    @Test
    void convertsLogicalTypesAndTruncatesOnRequest() throws IOException {
        FileSchema schema = FileSchema.parse("""
                message m { required int64 id; required binary name (STRING); required int64 salary (DECIMAL(12,2));
                  required int64 created_at (TIMESTAMP(MILLIS,true)); required fixed_len_byte_array(16) external_id (UUID); }""");
        WriterConfig config = WriterConfig.builder()
                .precisionLossPolicy(PrecisionLossPolicy.TRUNCATE)
                .build();
        UUID id = UUID.randomUUID();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), schema, config)) {
            writer.rowWriter()
                    .writeRow(row -> row.setLong("id", 7)
                            .setString("name", "Grace")
                            .setDecimal("salary", new BigDecimal("81500.00"))
                            .setTimestamp("created_at", Instant.ofEpochSecond(-1, 999_999_999))
                            .setUuid("external_id", id));
        }
        assertEquals(
                List.of("81500.00|-1|" + id),
                DuckDb.texts("SELECT salary, epoch_ms(created_at), external_id FROM %s", path()));
    }

    @Test
    void skipsARejectedRecord() throws IOException {
        List<String> skipped = new ArrayList<>();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), PERSON)) {
            RowWriter rows = writer.rowWriter();
            for (Person person : List.of(new Person(1, "Ada"), new Person(2, null), new Person(3, "Alan"))) {
                if (rows.tryWriteRow(row -> row.setLong("id", person.id()).setString("name", person.name()))
                        instanceof RowWriteResult.Rejected rejected) {
                    skipped.add(rejected.fieldPath() + ": " + rejected.message());
                }
            }
        }
        assertEquals(
                List.of("name: Field name is REQUIRED; it must be set to a non-null value in every record"), skipped);
        assertEquals(List.of("1", "3"), DuckDb.texts("SELECT id FROM %s", path()));
    }

    @Test
    void writesStructsListsAndMaps() throws IOException {
        FileSchema schema = FileSchema.builder("person")
                .addColumn("id", PhysicalType.INT64, RepetitionType.REQUIRED)
                .struct(
                        "address",
                        RepetitionType.OPTIONAL,
                        address -> address.addColumn(
                                        "city", PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, LogicalType.string())
                                .addColumn(
                                        "zip", PhysicalType.BYTE_ARRAY, RepetitionType.OPTIONAL, LogicalType.string()))
                .list(
                        "phones",
                        RepetitionType.OPTIONAL,
                        element -> element.primitive(
                                PhysicalType.BYTE_ARRAY, RepetitionType.REQUIRED, LogicalType.string()))
                .map(
                        "props",
                        RepetitionType.OPTIONAL,
                        PhysicalType.BYTE_ARRAY,
                        LogicalType.string(),
                        value -> value.primitive(PhysicalType.INT64, RepetitionType.OPTIONAL))
                .build();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), schema)) {
            RowWriter rows = writer.rowWriter();
            rows.writeRow(row -> row.setLong("id", 1)
                    .setStruct(
                            "address",
                            address -> address.setString("city", "Berlin").setString("zip", "10115"))
                    .setList("phones", phones -> phones.addString("+49 30 1234").addString("+49 30 5678"))
                    .setMap(
                            "props",
                            props -> props.addEntry(entry ->
                                            entry.setString("key", "reads").setLong("value", 12))
                                    .addEntry(entry ->
                                            entry.setString("key", "writes").setNull("value"))));
            rows.writeRow(row -> row.setLong("id", 2).setList("phones", phones -> {}));
            rows.writeRow(row -> row.setLong("id", 3).setNull("phones"));
            assertInstanceOf(
                    RowWriteResult.Rejected.class,
                    rows.tryWriteRow(row -> row.setLong("id", 4).setList("phones", ListBuilder::addNull)));
        }
        assertEquals(
                List.of(
                        "1|{'city': Berlin, 'zip': 10115}|[+49 30 1234, +49 30 5678]|{reads=12, writes=NULL}",
                        "2|null|[]|null",
                        "3|null|null|null"),
                DuckDb.texts("FROM %s", path()));
    }

    @Test
    void nestsLists() throws IOException {
        FileSchema schema = FileSchema.builder("m")
                .list(
                        "people",
                        RepetitionType.OPTIONAL,
                        element -> element.struct(
                                RepetitionType.OPTIONAL,
                                person -> person.addColumn(
                                        "name",
                                        PhysicalType.BYTE_ARRAY,
                                        RepetitionType.REQUIRED,
                                        LogicalType.string())))
                .list(
                        "grid",
                        RepetitionType.REQUIRED,
                        element -> element.list(
                                RepetitionType.REQUIRED,
                                inner -> inner.primitive(PhysicalType.INT32, RepetitionType.REQUIRED)))
                .build();
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), schema)) {
            writer.rowWriter()
                    .writeRow(row -> row.setList(
                                    "people",
                                    people -> people.addStruct(person -> person.setString("name", "Ada"))
                                            .addStruct(person -> person.setString("name", "Alan"))
                                            .addNull())
                            .setList(
                                    "grid",
                                    grid -> grid.addList(
                                                    inner -> inner.addInt(1).addInt(2))
                                            .addList(inner -> inner.addInt(3))));
        }
        assertEquals(List.of("[{'name': Ada}, {'name': Alan}, NULL]|[[1, 2], [3]]"), DuckDb.texts("FROM %s", path()));
    }

    @Test
    void addressesFieldsByIndexAndSetsTheFooter() throws IOException {
        Person person = new Person(5, "Edsger");
        try (ParquetFileWriter writer = ParquetFileWriter.create(OutputFile.of(path()), PERSON)) {
            for (int i = 0; i < 3; i++) {
                writer.rowWriter().writeRow(row -> {
                    for (int field = 0; field < row.getFieldCount(); field++) {
                        switch (row.getFieldName(field)) {
                            case "id" -> row.setLong(field, person.id());
                            case "name" -> row.setString(field, person.name());
                            default -> row.setNull(field);
                        }
                    }
                });
                writer.endRowGroup();
                writer.endRowGroup();
            }
            writer.keyValueMetadata("owner", "größe").createdBy("mine version 1 (build 2)");
        }
        assertEquals(Collections.nCopies(3, "5|Edsger|null"), DuckDb.texts("FROM %s", path()));
        assertEquals(
                List.of("3|mine version 1 (build 2)"),
                DuckDb.texts("SELECT num_row_groups, created_by FROM parquet_file_metadata(%s)", path()));
        assertEquals(
                List.of("owner|größe"),
                DuckDb.texts("SELECT decode(key), decode(value) FROM parquet_kv_metadata(%s)", path()));
    }
}
