package dev.inlay.row;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.testing.Corpus;
import dev.inlay.testing.RandomVariants;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PqVariantTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            array_empty | []
            array_primitive | [2,1,5,9]
            array_nested | [{"id":1,"thing":{"names":["Contrarian","Spider"]}},null,{"id":2,"names":["Apple","Ray",null],"type":"if"}]
            object_empty | {}
            object_nested | {"id":1,"observation":{"location":"In the Volcano","time":"12:34:56","value":{"humidity":456,"temperature":123}},"species":{"name":"lava monster","population":6789}}
            object_primitive | {"boolean_false_field":false,"boolean_true_field":true,"double_field":1.23456789,"int_field":1,"null_field":null,"string_field":"Apache Parquet","timestamp_field":"2025-04-16T12:34:56.78"}
            primitive_binary | "AxM33q2+78r+"
            primitive_boolean_false | false
            primitive_boolean_true | true
            primitive_date | "2025-04-16"
            primitive_decimal4 | 12.34
            primitive_decimal8 | 12345678.90
            primitive_decimal16 | 12345678912345678.90
            primitive_double | 1.2345678901234E9
            primitive_int8 | 42
            primitive_int16 | 1234
            primitive_int32 | 123456
            primitive_int64 | 1234567890123456789
            primitive_null | null
            primitive_time | "12:33:54.123456"
            primitive_timestamp | "2025-04-16T16:34:56.780Z"
            primitive_timestampntz | "2025-04-16T12:34:56.780"
            primitive_timestamp_nanos | "2024-11-07T12:33:54.123456789Z"
            primitive_timestampntz_nanos | "2024-11-07T12:33:54.123456789"
            primitive_uuid | "f24f9b64-81fa-49d1-b74e-8c09a6e31c56"
            short_string | "Less than 64 bytes (❤️ with utf8)"
            """)
    void theFormatsExamplesDecode(String name, String json) throws IOException {
        PqVariant variant = example(name);
        assertEquals(json, variant.toString());
        assertEquals(json, PqVariant.of(variant.toJava()).toString());
    }

    @Test
    void floatsAndLongStringsDecode() throws IOException {
        assertEquals(1234567940f, example("primitive_float").toJava());
        assertTrue(example("primitive_string").get(String.class).endsWith("🎣 and 🤦!!"));
    }

    private static PqVariant example(String name) throws IOException {
        return PqVariant.of(
                Files.readAllBytes(Corpus.formats("variant/" + name + ".metadata")),
                Files.readAllBytes(Corpus.formats("variant/" + name + ".value")));
    }

    @Test
    void aPathGivesAnExactValueOrIsRefused() {
        PqVariant order = PqVariant.of(Map.of("lines", List.of(Map.of("n", 2, "price", new BigDecimal("1.50")))));
        assertEquals(2L, order.get(Long.class, "lines", 0, "n"));
        assertEquals(PqVariant.of(2), order.find("lines", 0, "n"));
        assertNull(order.find("lines", 1, "n"));
        assertThrows(IllegalArgumentException.class, () -> order.get(Long.class, "lines", 0, "price"));
        PqVariant line = order.find("lines", 0);
        assertEquals(line, PqVariant.of(line.metadata(), line.value()));
    }

    @Test
    void equalityFollowsTheFormatsClasses() {
        assertEquals(PqVariant.of((byte) 1), PqVariant.of(new BigDecimal("1.00")));
        assertEquals(PqVariant.of(10L).hashCode(), PqVariant.of(BigDecimal.TEN).hashCode());
        assertEquals(PqVariant.of(List.of(new byte[] {1})), PqVariant.of(List.of(new byte[] {1})));
        assertNotEquals(PqVariant.of(1), PqVariant.of(1.0));
        assertNotEquals(PqVariant.of(1), PqVariant.of("1"));
    }

    @Test
    void whatWouldChangeIsRefused() {
        List<Object> itself = new ArrayList<>();
        itself.add(List.of(itself));
        for (Object value : Arrays.asList(
                itself,
                "\uD800",
                Map.of(1, 2),
                new Object(),
                LocalTime.ofNanoOfDay(1),
                Instant.parse("3000-01-01T00:00:00.000000001Z"),
                new BigDecimal("1e999999999"),
                new BigDecimal("1e-39"))) {
            assertThrows(IllegalArgumentException.class, () -> PqVariant.of(value));
        }
    }

    @Test
    void membersThatShareBytesAreRefused() {
        byte[] twiceOneByte = HexFormat.of().parseHex("030200000100");
        Exception refusal =
                assertThrows(IllegalArgumentException.class, () -> PqVariant.of(new byte[] {1, 0, 0}, twiceOneByte));
        assertTrue(refusal.getMessage().contains("overlap"), refusal.getMessage());
    }

    @Test
    void valuesComeBackAndDamageIsAClearError() {
        Random random = new Random(19);
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            Object value = RandomVariants.next(random, 3);
            PqVariant variant = PqVariant.of(value);
            assertEquals(value, variant.toJava());
            byte[][] parts = {variant.metadata(), variant.value()};
            byte[] damaged = parts[random.nextInt(2)];
            damaged[random.nextInt(Math.min(damaged.length, 24))] = (byte) random.nextInt();
            try {
                PqVariant.of(parts[0], parts[1]).toJava();
            } catch (IllegalArgumentException clear) {
                assertTrue(clear.getMessage().startsWith("Not a valid VARIANT value: "), clear.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 1000, refused + " were refused");
    }
}
