package dev.inlay.schema;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.metadata.LogicalType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.metadata.RepetitionType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTextTest {
    private static final String TEXT = """
            message order {
              required int64 id = 1;
              optional binary name (STRING) = 2;
              optional fixed_len_byte_array(9) total (DECIMAL(20,2));
              optional int32 count (INTEGER(16,false));
              optional int32 at (TIME(MILLIS,true));
              optional int64 placed (TIMESTAMP(MICROS,true));
              optional fixed_len_byte_array(16) key (UUID);
              optional int32 nothing (UNKNOWN);
              optional group tags (LIST) = 3 {
                repeated group list {
                  optional binary element (ENUM);
                }
              }
            }
            """;

    @Test
    void printsWhatParquetJavaPrints() {
        assertEquals(TEXT, FileSchema.parse(TEXT).toString());
        assertEquals(TEXT, MessageTypeParser.parseMessageType(TEXT).toString());
    }

    @Test
    void spellingsGiveTheSameSchema() {
        for (String spelling : List.of(
                "\uFEFF" + TEXT.replace("\n", "\r\n"),
                TEXT.replace('\n', '\r'),
                TEXT.replace('\n', ' '),
                TEXT.replace(' ', '\t'),
                TEXT.replace(' ', '\u00A0'),
                TEXT.replaceAll("\\s*([(){};=,])\\s*", "$1"),
                TEXT.replaceAll("([(){};=,])", "\n $1 \n"),
                TEXT.replace("}", "};"),
                TEXT.replace("optional", "OPTIONAL")
                        .replace("message", "Message")
                        .replace("int64", "INT64"),
                TEXT.toLowerCase(Locale.ROOT),
                TEXT.replace("STRING", "UTF8")
                        .replace("INTEGER(16,false)", "UINT_16")
                        .replace("TIME(MILLIS,true)", "TIME_MILLIS")
                        .replace("TIMESTAMP(MICROS,true)", "TIMESTAMP_MICROS"))) {
            assertEquals(FileSchema.parse(TEXT), FileSchema.parse(spelling), spelling);
        }
    }

    @Test
    void readsWhatPyarrowPrints() {
        String printed = """
                <pyarrow._parquet.ParquetSchema object at 0xffff68f83380>
                required group field_id=-1 order {
                  required int64 field_id=1 id;
                  optional binary field_id=2 name (String);
                  optional fixed_len_byte_array(9) field_id=-1 total (Decimal(precision=20, scale=2));
                  optional int32 field_id=-1 count (Int(bitWidth=16, isSigned=false));
                  optional int32 field_id=-1 at (Time(isAdjustedToUTC=true, timeUnit=milliseconds));
                  optional int64 field_id=-1 placed (Timestamp(isAdjustedToUTC=true, timeUnit=microseconds, \
                is_from_converted_type=false, force_set_converted_type=false));
                  optional fixed_len_byte_array(16) field_id=-1 key (UUID);
                  optional int32 field_id=-1 nothing (Null);
                  optional group field_id=3 tags (List) {
                    repeated group field_id=-1 list {
                      optional binary field_id=-1 element (Enum);
                    }
                  }
                }
                """;
        assertEquals(FileSchema.parse(TEXT), FileSchema.parse(printed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            optional binary first name (STRING);                       | optional binary "first name" (STRING);
            optional double field_id=-1 price (USD);                   | optional double "price (USD)";
            optional binary field_id=-1 a;(b)=c (String);              | optional binary "a;(b)=c" (STRING);
            optional binary field_id=-1 odd (UNKNOWN);                 | optional binary odd;
            optional int32 field_id = 4;                               | optional int32 field_id = 4;
            optional binary field_id=-1 g (Geometry(crs=));            | optional binary g (GEOMETRY);
            optional binary field_id=-1 g (Geography(crs=srid:4326, algorithm=karney)); | optional binary g (GEOGRAPHY(srid:4326,KARNEY));
            optional binary g (GEOMETRY({"a":"),"}));                  | optional binary g (GEOMETRY("{\\"a\\":\\"),\\"}"));
            """)
    void readsBareNamesAndArguments(String field, String printed) {
        assertEquals(
                "message m {\n  " + printed + "\n}\n",
                FileSchema.parse("message m {" + field + "}").toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            required int32 a required int32 b;  | column 18: expected ';', but found "required"
            required string a;                  | column 10: expected group, boolean
            int32 a;                            | column 1: expected required, optional
            required binary a (STRNG);          | column 20: expected an annotation
            required int32 a (STRING);          | column 1: Field a cannot be STRING
            required int32 a (DECIMAL(2,3));    | column 19: DECIMAL(2,3) is invalid
            required int32 ;                    | column 16: expected a field name
            required int32 "a;                  | column 16: this quote is never closed
            required int32 a = x;               | column 20: expected a whole number
            } more                              | column 3: expected nothing after
            """)
    void errorsGiveLineAndColumn(String field, String problem) {
        String message = refusal("message m {\r\n" + field + "\r\n}");
        assertTrue(message.startsWith("Invalid schema at line 2, " + problem), message);
    }

    @Test
    void refusesEveryTruncationAndEndlessNesting() {
        for (int length = 0; length < TEXT.length() - 1; length++) {
            assertTrue(refusal(TEXT.substring(0, length)).startsWith("Invalid schema at line"));
        }
        assertTrue(refusal("message m {" + "optional group g {".repeat(100_000)).contains("nested more than"));
    }

    @Test
    void everySchemaRoundTrips() {
        Random random = new Random(7);
        for (int i = 0; i < 2_000; i++) {
            FileSchema schema = FileSchema.of(name(random), fields(random, 3));
            assertEquals(schema, FileSchema.parse(schema.toString()));
        }
    }

    private static String refusal(String text) {
        return assertThrows(IllegalArgumentException.class, () -> FileSchema.parse(text))
                .getMessage();
    }

    private static List<SchemaNode> fields(Random random, int depth) {
        List<LogicalType> types = new ArrayList<>(List.of(LogicalType.Simple.values()));
        LogicalType.TimeUnit unit = LogicalType.TimeUnit.values()[random.nextInt(3)];
        types.addAll(List.of(
                LogicalType.decimal(5 + random.nextInt(60), random.nextInt(5)),
                LogicalType.intType(8 << random.nextInt(4), random.nextBoolean()),
                LogicalType.time(random.nextBoolean(), unit),
                LogicalType.timestamp(random.nextBoolean(), unit),
                new LogicalType.VariantType(random.nextInt(3)),
                new LogicalType.GeometryType(random.nextBoolean() ? null : name(random)),
                new LogicalType.GeographyType(
                        random.nextBoolean() ? null : name(random), pick(random, LogicalType.EdgeAlgorithm.values()))));
        List<SchemaNode> fields = new ArrayList<>();
        for (int i = depth == 0 ? 0 : random.nextInt(6); i > 0; i--) {
            LogicalType type = types.get(random.nextInt(types.size()));
            RepetitionType repetition = pick(random, RepetitionType.values());
            SchemaNode field = type.annotates(null, 0)
                    ? SchemaNode.group(name(random), repetition, type, fields(random, depth - 1))
                    : SchemaNode.primitive(name(random), repetition, type);
            if (random.nextInt(5) == 0) {
                field = SchemaNode.primitive(
                        name(random), PhysicalType.values()[random.nextInt(7)], repetition, 0, null);
            }
            fields.add(field.withFieldId(random.nextBoolean() ? null : random.nextInt()));
        }
        return fields;
    }

    private static String name(Random random) {
        String[] parts = "a|é|😀|\uD800| |\n|\u001B|\uFEFF|\"|\\|;|{|}|(|)|[|]|=|,|.|<|field_id=1 |group|required|crs="
                .split("\\|", -1);
        StringBuilder name = new StringBuilder();
        for (int i = random.nextInt(4); i > 0; i--) {
            name.append(pick(random, parts));
        }
        return name.toString();
    }

    private static <T> T pick(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
