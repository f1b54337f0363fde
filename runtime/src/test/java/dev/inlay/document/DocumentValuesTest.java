package dev.inlay.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.inlay.row.PqFile;
import dev.inlay.testing.DuckDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Which Java values go into which fields. */
class DocumentValuesTest {
    private static final String GROUP = "group v { required int32 n; optional binary city (STRING); }";
    private static final String MAP =
            "optional group v (MAP) { repeated group key_value { required binary key (STRING); optional int64 value; } }";
    private static final String[][] TABLE = {{"a", null}, {"\"b\"\n"}};
    private static final Date MOMENT = Date.from(Instant.parse("2031-03-04T05:06:07.089Z"));

    @TempDir
    Path folder;

    private static String list(String name, String element) {
        return "optional group " + name + " (LIST) { repeated group list { " + element + " } }";
    }

    static Stream<Arguments> accepted() {
        return Stream.of(
                arguments("required binary v (STRING);", "größe", "VARCHAR|größe"),
                arguments("required binary v (ENUM);", "RED", "VARCHAR|RED"),
                arguments("required binary v (JSON);", "{\"a\":1}", "JSON|{\"a\":1}"),
                arguments("required binary v;", "text", "BLOB|text"),
                arguments("repeated binary v (STRING);", new String[] {"a", "b"}, "VARCHAR[]|[a, b]"),
                arguments("repeated binary v (STRING);", Set.of("a"), "VARCHAR[]|[a]"),
                arguments("repeated binary v (STRING);", null, "VARCHAR[]|[]"),
                arguments("required binary v;", new String[][] {{"a"}}, "BLOB|[[\\x22a\\x22]]"),
                arguments("required binary v (JSON);", TABLE, "JSON|[[\"a\",null],[\"\\\"b\\\"\\n\"]]"),
                arguments(
                        list("v", list("element", "optional binary element (STRING);")),
                        new String[][] {{"a", null}, null, {}},
                        "VARCHAR[][]|[[a, NULL], NULL, []]"),
                arguments(
                        "optional " + GROUP, Map.of("n", 1), "STRUCT(n INTEGER, city VARCHAR)|{'n': 1, 'city': NULL}"),
                arguments("optional " + GROUP, null, "STRUCT(n INTEGER, city VARCHAR)|null"),
                arguments(
                        "repeated " + GROUP,
                        new Map<?, ?>[] {Map.of("city", "Oslo", "n", 1), Map.of("n", 2)},
                        "STRUCT(n INTEGER, city VARCHAR)[]|[{'n': 1, 'city': Oslo}, {'n': 2, 'city': NULL}]"),
                arguments(MAP, Collections.singletonMap("k", null), "MAP(VARCHAR, BIGINT)|{k=NULL}"),
                arguments(MAP, Map.of("k", 1), "MAP(VARCHAR, BIGINT)|{k=1}"),
                arguments("required boolean v;", true, "BOOLEAN|true"),
                arguments("required int32 v;", -7, "INTEGER|-7"),
                arguments("required int64 v;", Long.MIN_VALUE, "BIGINT|-9223372036854775808"),
                arguments("required float v;", 0.1f, "FLOAT|0.1"),
                arguments("required double v;", 0.1, "DOUBLE|0.1"),
                arguments("required int64 v;", 7, "BIGINT|7"),
                arguments("required int32 v;", 7.0, "INTEGER|7"),
                arguments("required double v;", 7L, "DOUBLE|7.0"),
                arguments("required double v;", new BigDecimal("0.1"), "DOUBLE|0.1"),
                arguments("required int32 v (DECIMAL(9,2));", 0.1, "DECIMAL(9,2)|0.10"),
                arguments("required int64 v (UINT_64);", BigInteger.ONE.shiftLeft(63), "UBIGINT|9223372036854775808"),
                arguments("required binary v;", MOMENT, "BLOB|2031-03-04T05:06:07.089Z"),
                arguments(
                        "required int64 v (TIMESTAMP_MILLIS);",
                        MOMENT,
                        "TIMESTAMP WITH TIME ZONE|2031-03-04 05:06:07.089+00"),
                arguments(
                        "required int32 v (DATE);",
                        Date.from(Instant.parse("1969-12-31T00:00:00Z")),
                        "DATE|1969-12-31"),
                arguments("required int32 v (DATE);", LocalDate.of(2031, 3, 4), "DATE|2031-03-04"),
                arguments("required binary v;", (byte) -5, "BLOB|-5"),
                arguments("required int32 v (INT_8);", (byte) -5, "TINYINT|-5"),
                arguments("required binary v;", (short) 300, "BLOB|300"),
                arguments("required int32 v (INT_16);", (short) 300, "SMALLINT|300"),
                arguments("required binary v;", new byte[] {-1, 0}, "BLOB|\\xFF\\x00"),
                arguments("required binary v;", URI.create("urn:a"), "BLOB|urn:a"),
                arguments("repeated binary v;", new Object[] {URI.create("a"), new byte[] {'b'}}, "BLOB[]|[a, b]"),
                arguments("repeated boolean v;", new Boolean[] {true, false}, "BOOLEAN[]|[true, false]"),
                arguments("repeated boolean v;", new boolean[] {true}, "BOOLEAN[]|[true]"),
                arguments("repeated int64 v;", new Long[] {1L, 2L}, "BIGINT[]|[1, 2]"),
                arguments("repeated int64 v;", new int[] {1, 2}, "BIGINT[]|[1, 2]"),
                arguments("repeated int32 v (INT_8);", new byte[] {1, -2}, "TINYINT[]|[1, -2]"),
                arguments(list("v", "required double element;"), new double[] {0.5}, "DOUBLE[]|[0.5]"),
                arguments(list("v", "optional int32 element;"), Arrays.asList(1, null), "INTEGER[]|[1, NULL]"),
                arguments(
                        "optional group v (FILE) { optional binary uri (STRING); }",
                        PqFile.external("a"),
                        "STRUCT(uri VARCHAR)|{'uri': a}"),
                arguments(
                        "optional group v (FILE) { optional binary uri (STRING); }",
                        PqFile.external("a"),
                        "STRUCT(uri VARCHAR)|{'uri': a}"));
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void duckDbReadsTheValue(String field, Object value, String typeAndValue) throws IOException {
        Path path = write(field, value);
        assertEquals(List.of(typeAndValue), DuckDb.texts("SELECT typeof(v), v FROM %s", path));
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments("required int32 v;", null, "v"),
                arguments("required int32 v;", "7", "v is INT32, which cannot hold a java.lang.String"),
                arguments("required int32 v;", 1L << 31, "v is INT32, and 2147483648 is out of its range"),
                arguments("required int32 v;", 7.5, "v is INT32, which cannot hold 7.5 exactly"),
                arguments("required float v;", 0.1, "v is FLOAT, which would lose precision"),
                arguments("required double v;", (1L << 53) + 1, "v is DOUBLE, which would lose precision"),
                arguments("required int32 v (DATE);", MOMENT, "v is DATE, which cannot hold"),
                arguments(
                        "required int32 v (DATE);",
                        java.sql.Date.valueOf("2031-03-04"),
                        "v cannot hold a java.sql.Date"),
                arguments("required binary v (STRING);", 7, "v is STRING, which cannot hold a java.lang.Integer"),
                arguments(
                        "required binary v (STRING);",
                        URI.create("a"),
                        "v is STRING, which cannot hold a java.net.URI"),
                arguments(
                        "required binary v (STRING);",
                        new byte[] {-1},
                        "v is STRING, but the bytes are not valid UTF-8"),
                arguments("required binary v (JSON);", MOMENT, "v is JSON, which cannot hold a java.util.Date"),
                arguments(
                        "required binary v;",
                        Locale.ROOT,
                        "v is BYTE_ARRAY, which cannot hold a java.util.Locale without an encoder"),
                arguments(
                        "required fixed_len_byte_array(2) v;",
                        new byte[3],
                        "v is FIXED_LEN_BYTE_ARRAY(2) and needs exactly 2 bytes"),
                arguments("required int32 v;", List.of(1), "v is INT32, which cannot hold"),
                arguments("required int32 v;", PqFile.external("a"), "v is INT32, which cannot hold"),
                arguments("repeated int32 v;", PqFile.external("a"), "v is a list, which takes a Collection"),
                arguments("repeated int32 v;", 1, "v is a list, which takes a Collection"),
                arguments("repeated int32 v;", Arrays.asList(1, null), "v"),
                arguments("repeated binary v;", new byte[] {1}, "v is a list, which takes a Collection"),
                arguments("optional " + GROUP, List.of(), "v is a struct, which takes a Map"),
                arguments("optional " + GROUP, PqFile.external("a"), "v is a struct, which takes a Map"),
                arguments("optional " + GROUP, Map.of(), "v.n"),
                arguments("optional " + GROUP, Map.of(1, 1), "v.1 is not in the schema"),
                arguments(
                        "repeated " + GROUP,
                        List.of(Map.of("n", 1, "cty", "Oslo")),
                        "v.cty is not in the schema; did you mean city?"),
                arguments(MAP, Collections.singletonMap(null, 1), "v.key"),
                arguments("optional group v (FILE) { optional binary uri (STRING); }", Map.of(), "v"),
                arguments("optional group v (FILE) { optional binary uri (STRING); }", "a", "v"));
    }

    @ParameterizedTest
    @MethodSource("refused")
    void aValueThatDoesNotConformIsRefused(String field, Object value, String problem) {
        InvalidDocumentException refusal = assertThrows(InvalidDocumentException.class, () -> write(field, value));
        assertTrue(refusal.getMessage().startsWith("Document 0: Field " + problem), refusal.getMessage());
        assertEquals(problem.split(" ", -1)[0], refusal.fieldPath());
        assertFalse(Files.exists(folder.resolve("v.parquet")));
    }

    private Path write(String field, Object value) throws IOException {
        Path path = folder.resolve("v.parquet");
        DocumentWriter.to(path)
                .schema("message m {" + field + "}")
                .encoder(URI.class, uri -> uri.toString().getBytes(UTF_8))
                .write(List.of(Collections.singletonMap("v", value)));
        return path;
    }
}
