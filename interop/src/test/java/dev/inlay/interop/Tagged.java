package dev.inlay.interop;

import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The form in which values are compared: lists, maps, and text that starts with its type, such as {@code int:5}. */
final class Tagged {
    private Tagged() {}

    /** Tags a Java value. No Parquet code has a part in this. */
    static Object of(Object value) {
        if (value == null || value instanceof Boolean) {
            return value;
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (value instanceof Record row) {
            return fields(row);
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new TreeMap<>();
            map.forEach((key, entry) -> entries.put(of(key), of(entry)));
            return entries;
        } else if (value instanceof Collection<?> elements) {
            return elements.stream().map(Tagged::of).toList();
        } else if (value instanceof byte[] bytes) {
            return "bytes:" + HexFormat.of().formatHex(bytes);
        } else if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> of(Array.get(value, i)))
                    .toList();
        }
        return scalar(value);
    }

    static Map<String, Object> fields(Record row) {
        Map<String, Object> fields = new TreeMap<>();
        for (RecordComponent component : row.getClass().getRecordComponents()) {
            try {
                fields.put(component.getName(), of(component.getAccessor().invoke(row)));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(component.toString(), e);
            }
        }
        return fields;
    }

    private static String scalar(Object value) {
        if (value instanceof String || value instanceof Character || value instanceof Enum) {
            return "text:" + value;
        } else if (value instanceof BigDecimal decimal) {
            return "decimal:" + decimal;
        } else if (value instanceof Float || value instanceof Double) {
            return "float:" + ((Number) value).doubleValue();
        } else if (value instanceof Number) {
            return "int:" + value;
        } else if (value instanceof LocalDate date) {
            return "date:" + date.toEpochDay();
        } else if (value instanceof LocalTime time) {
            return "time:" + time.toNanoOfDay();
        } else if (value instanceof Duration duration) {
            return "duration:" + nanos(duration.getSeconds(), duration.getNano());
        } else if (value instanceof Instant instant) {
            return "instant:" + nanos(instant.getEpochSecond(), instant.getNano());
        } else if (value instanceof LocalDateTime local) {
            return "local:" + nanos(local.toEpochSecond(ZoneOffset.UTC), local.getNano());
        }
        return value.getClass().getSimpleName() + ":" + value;
    }

    private static BigInteger nanos(long seconds, int nanos) {
        return BigInteger.valueOf(seconds).multiply(BigInteger.TEN.pow(9)).add(BigInteger.valueOf(nanos));
    }

    /** Spells the numbers in an engine's answer as Java does, and sorts its maps. */
    static Object respelled(Object tagged) {
        if (tagged instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new TreeMap<>();
            map.forEach((key, value) -> entries.put(key, respelled(value)));
            return entries;
        } else if (tagged instanceof Collection<?> elements) {
            return elements.stream().map(Tagged::respelled).toList();
        } else if (tagged instanceof String text && text.startsWith("float:")) {
            return scalar(Double.valueOf(text.substring("float:".length())));
        } else if (tagged instanceof String text && text.startsWith("decimal:")) {
            return scalar(new BigDecimal(text.substring("decimal:".length())));
        }
        return tagged;
    }
}
