package dev.inlay.table;

import dev.inlay.Validity;
import dev.inlay.metadata.LogicalType.TimeUnit;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Builds tables and their columns. Every factory copies its values. */
public final class TableTools {
    private TableTools() {}

    /** Returns a table of these columns, which must have different names and the same size. */
    public static Table newTable(Column... columns) {
        return newTable(List.of(columns));
    }

    /** See {@link #newTable(Column...)}. */
    public static Table newTable(List<Column> columns) {
        return new Table(columns);
    }

    /** Returns a column of {@code boolean} values. */
    public static Column booleanCol(String name, boolean... values) {
        return new Column(ColumnDefinition.ofBoolean(name), values.clone(), values.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code boolean} values and nulls. */
    public static Column nullableBooleanCol(String name, @Nullable Boolean... values) {
        return Column.of(ColumnDefinition.ofBoolean(name), values);
    }

    /** Returns a column of {@code byte} values. */
    public static Column byteCol(String name, byte... values) {
        int[] ints = new int[values.length];
        Arrays.setAll(ints, row -> values[row]);
        return new Column(ColumnDefinition.ofByte(name), ints, ints.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code byte} values and nulls. */
    public static Column nullableByteCol(String name, @Nullable Byte... values) {
        return Column.of(ColumnDefinition.ofByte(name), values);
    }

    /** Returns a column of {@code short} values. */
    public static Column shortCol(String name, short... values) {
        int[] ints = new int[values.length];
        Arrays.setAll(ints, row -> values[row]);
        return new Column(ColumnDefinition.ofShort(name), ints, ints.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code short} values and nulls. */
    public static Column nullableShortCol(String name, @Nullable Short... values) {
        return Column.of(ColumnDefinition.ofShort(name), values);
    }

    /** Returns a column of {@code int} values. */
    public static Column intCol(String name, int... values) {
        return new Column(ColumnDefinition.ofInt(name), values.clone(), values.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code int} values and nulls. */
    public static Column nullableIntCol(String name, @Nullable Integer... values) {
        return Column.of(ColumnDefinition.ofInt(name), values);
    }

    /** Returns a column of {@code long} values. */
    public static Column longCol(String name, long... values) {
        return new Column(ColumnDefinition.ofLong(name), values.clone(), values.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code long} values and nulls. */
    public static Column nullableLongCol(String name, @Nullable Long... values) {
        return Column.of(ColumnDefinition.ofLong(name), values);
    }

    /** Returns a column of {@code float} values. */
    public static Column floatCol(String name, float... values) {
        return new Column(ColumnDefinition.ofFloat(name), values.clone(), values.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code float} values and nulls. */
    public static Column nullableFloatCol(String name, @Nullable Float... values) {
        return Column.of(ColumnDefinition.ofFloat(name), values);
    }

    /** Returns a column of {@code double} values. */
    public static Column doubleCol(String name, double... values) {
        return new Column(ColumnDefinition.ofDouble(name), values.clone(), values.length, Validity.NO_NULLS);
    }

    /** Returns a column of {@code double} values and nulls. */
    public static Column nullableDoubleCol(String name, @Nullable Double... values) {
        return Column.of(ColumnDefinition.ofDouble(name), values);
    }

    /** Returns a column of text. */
    public static Column stringCol(String name, @Nullable String... values) {
        return Column.of(ColumnDefinition.ofString(name), values);
    }

    /** Returns a column of byte arrays. */
    public static Column binaryCol(String name, byte[] @Nullable ... values) {
        return Column.of(ColumnDefinition.ofBinary(name), values);
    }

    /** Returns a column of UUIDs. */
    public static Column uuidCol(String name, @Nullable UUID... values) {
        return Column.of(ColumnDefinition.ofUuid(name), values);
    }

    /** Returns a column of decimals, stored with the largest of their scales. */
    public static Column decimalCol(String name, @Nullable BigDecimal... values) {
        return Column.of(ImpliedDefinitions.decimal(name, values), values);
    }

    /** Returns a column of dates. */
    public static Column dateCol(String name, @Nullable LocalDate... values) {
        return Column.of(ColumnDefinition.ofDate(name), values);
    }

    /** Returns a column of times of day, stored in nanoseconds. */
    public static Column timeCol(String name, @Nullable LocalTime... values) {
        return Column.of(ColumnDefinition.ofTime(name, TimeUnit.NANOS), values);
    }

    /** Returns a column of instants, stored in nanoseconds, or in microseconds if a year is too far off for those. */
    public static Column instantCol(String name, @Nullable Instant... values) {
        return Column.of(ColumnDefinition.ofInstant(name, ImpliedDefinitions.timestampUnit(values)), values);
    }

    /** Returns a column of local timestamps, in the unit that {@link #instantCol} would choose. */
    public static Column localDateTimeCol(String name, @Nullable LocalDateTime... values) {
        return Column.of(ColumnDefinition.ofLocalDateTime(name, ImpliedDefinitions.timestampUnit(values)), values);
    }
}
