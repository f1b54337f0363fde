package dev.inlay.benchmarks.shape;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The types that a shape may use. Timestamps are in microseconds. */
public enum Kind {
    BOOLEAN,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    ENUM,
    DATE,
    TIMESTAMP,
    DECIMAL,
    UUID,
    STRUCT,
    LIST,
    FLOATS,
    MAP;

    private static final Map<Class<?>, Kind> BY_TYPE = Map.ofEntries(
            Map.entry(boolean.class, BOOLEAN),
            Map.entry(Boolean.class, BOOLEAN),
            Map.entry(int.class, INT),
            Map.entry(Integer.class, INT),
            Map.entry(long.class, LONG),
            Map.entry(Long.class, LONG),
            Map.entry(float.class, FLOAT),
            Map.entry(Float.class, FLOAT),
            Map.entry(double.class, DOUBLE),
            Map.entry(Double.class, DOUBLE),
            Map.entry(String.class, STRING),
            Map.entry(LocalDate.class, DATE),
            Map.entry(Instant.class, TIMESTAMP),
            Map.entry(BigDecimal.class, DECIMAL),
            Map.entry(java.util.UUID.class, UUID),
            Map.entry(List.class, LIST),
            Map.entry(float[].class, FLOATS),
            Map.entry(Map.class, MAP));

    static Kind of(Class<?> type) {
        Kind kind = type.isRecord() ? STRUCT : type.isEnum() ? ENUM : BY_TYPE.get(type);
        if (kind == null) {
            throw new IllegalArgumentException("A shape cannot hold a " + type.getName());
        }
        return kind;
    }

    public boolean repeats() {
        return this == LIST || this == FLOATS || this == MAP;
    }
}
