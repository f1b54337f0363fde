package dev.inlay.internal.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.inlay.ParquetReadException;
import dev.inlay.internal.buffer.ByteSource;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.schema.FileSchema;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.Random;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

/** Checks the conversions against the JDK's hybrid calendar, which is the one that the writers used. */
class RepairTest {
    private static final long DAY = 86_400_000;

    @Test
    void oldValuesKeepTheirDateAndTime() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            LocalDateTime time = LocalDate.ofYearDay(1 + random.nextInt(1581), 1 + random.nextInt(365))
                    .atTime(random.nextInt(24), 30);
            Instant meant = time.toInstant(ZoneOffset.ofHours(5));
            long millis = hybrid(time, "GMT+05:00");
            assertEquals(meant, read("int64 a (TIMESTAMP(MICROS,true))", "GMT+05:00", plain().putLong(millis * 1000)));
            ByteBuffer int96 = plain().putLong(Math.floorMod(millis, DAY) * 1_000_000)
                    .putInt((int) (Math.floorDiv(millis, DAY) + 2_440_588));
            assertEquals(meant, read("int96 a", "GMT+05:00", int96));
            int day = (int) Math.floorDiv(hybrid(time, "UTC"), DAY);
            assertEquals(time.toLocalDate(), read("int32 a (DATE)", "Europe/Berlin", plain().putInt(day)));
        }
    }

    @Test
    void whatIsNotExactIsRefused() {
        long millis = hybrid(LocalDateTime.of(1850, 1, 1, 0, 0), "UTC");
        assertThrows(
                UnfitValue.class,
                () -> read("int64 a (TIMESTAMP(MILLIS,true))", "Europe/Berlin", plain().putLong(millis)));
        int leapDay = (int) (hybrid(LocalDateTime.of(1500, 3, 1, 0, 0), "UTC") / DAY) - 1;
        assertThrows(ParquetReadException.class, () -> read("int32 a (DATE)", "UTC", plain().putInt(leapDay)));
    }

    private static long hybrid(LocalDateTime time, String zone) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone));
        calendar.clear();
        calendar.set(time.getYear(), time.getMonthValue() - 1, time.getDayOfMonth(), time.getHour(), time.getMinute());
        return calendar.getTimeInMillis();
    }

    private static ByteBuffer plain() {
        return ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Object read(String field, String zone, ByteBuffer plain) {
        var keys = Map.of(
                "org.apache.spark.legacyDateTime",
                "",
                "org.apache.spark.legacyINT96",
                "",
                "org.apache.spark.timeZone",
                zone);
        ValueType type = ValueType.of(
                FileSchema.parse("message m { required " + field + "; }")
                        .getFields()
                        .get(0),
                LegacyCalendar.of(keys, "parquet-mr version 1.13.1"));
        Vector values = type.newVector();
        byte[] bytes = new byte[plain.capacity()];
        plain.get(0, bytes);
        values.readPlain(type.repair.apply(new ByteSource(bytes, 0, plain.position()), 1), 1);
        return type.read(values, 0);
    }
}
