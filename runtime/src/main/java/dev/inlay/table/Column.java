package dev.inlay.table;

import dev.inlay.Validity;
import dev.inlay.metadata.RepetitionType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A named run of values of one type, any of which may be null. Immutable. Primitives are held without boxing.
 *
 * <p>A getter of a primitive throws {@link NullPointerException} for a null, and any typed getter throws {@link
 * IllegalArgumentException} for a column of another type.
 */
public final class Column {
    private final ColumnDefinition definition;
    private final ColumnType type;
    private final int size;

    /** Of the kind that {@link ColumnType#newArray} gives, with a slot for every row. It goes to the writer as it is. */
    final Object array;

    final Validity validity;

    Column(ColumnDefinition definition, Object array, int size, Validity validity) {
        this.definition = definition;
        this.type = definition.type();
        this.array = array;
        this.size = size;
        this.validity = validity;
    }

    static Column of(ColumnDefinition definition, @Nullable Object[] values) {
        Object array = definition.type().newArray(values.length);
        boolean[] nulls = new boolean[values.length];
        boolean hasNulls = false;
        for (int row = 0; row < values.length; row++) {
            Object value = values[row];
            if (value == null) {
                nulls[row] = true;
                hasNulls = true;
            } else {
                store(array, row, value instanceof byte[] bytes ? bytes.clone() : value);
            }
        }
        return new Column(definition, array, values.length, hasNulls ? Validity.ofNulls(nulls) : Validity.NO_NULLS);
    }

    static void store(Object array, int row, Object value) {
        if (array instanceof Object[] objects) {
            objects[row] = value;
        } else if (array instanceof int[] ints) {
            ints[row] = ((Number) value).intValue();
        } else if (array instanceof long[] longs) {
            longs[row] = (Long) value;
        } else if (array instanceof float[] floats) {
            floats[row] = (Float) value;
        } else if (array instanceof double[] doubles) {
            doubles[row] = (Double) value;
        } else {
            ((boolean[]) array)[row] = (Boolean) value;
        }
    }

    /** Returns the column's name. */
    public String name() {
        return definition.name();
    }

    /** Returns the Java type of the values. */
    public ColumnType type() {
        return type;
    }

    /** Returns how the column is stored when no other definition is given. */
    public ColumnDefinition definition() {
        return definition;
    }

    /** Returns the number of rows. */
    public int size() {
        return size;
    }

    /** Returns this column with a null in each row where {@code nulls} is true as well. It boxes nothing. */
    public Column withNulls(boolean... nulls) {
        if (nulls.length != size) {
            throw new IllegalArgumentException(
                    "Column " + name() + " has " + size + " rows, but " + nulls.length + " null flags were given");
        }
        boolean[] all = new boolean[size];
        Object kept = array instanceof Object[] objects ? objects.clone() : array;
        for (int row = 0; row < size; row++) {
            all[row] = nulls[row] || isNull(row);
            if (all[row] && kept instanceof Object[] objects) {
                Arrays.fill(objects, row, row + 1, null);
            }
        }
        return new Column(definition.with(RepetitionType.OPTIONAL), kept, size, Validity.ofNulls(all));
    }

    /** Returns whether the row holds null. */
    public boolean isNull(int row) {
        return validity.isNull(Objects.checkIndex(row, size));
    }

    /** Returns the value of any column, boxed, or null. A {@code byte[]} is a copy. */
    public @Nullable Object get(int row) {
        if (isNull(row)) {
            return null;
        }
        return switch (type) {
            case BOOLEAN -> getBoolean(row);
            case BYTE -> (byte) getInt(row);
            case SHORT -> (short) getInt(row);
            case INT -> getInt(row);
            case LONG -> getLong(row);
            case FLOAT -> getFloat(row);
            case DOUBLE -> getDouble(row);
            case BINARY -> ((byte[][]) array)[row].clone();
            default -> ((Object[]) array)[row];
        };
    }

    /** Returns the value as its class, such as {@code LocalDate.class}, or null. */
    public <T> @Nullable T get(int row, Class<T> valueClass) {
        Object value = get(row);
        if (value != null && !valueClass.isInstance(value)) {
            throw wrongType(valueClass);
        }
        return valueClass.cast(value);
    }

    /** Returns a value of a BOOLEAN column. */
    public boolean getBoolean(int row) {
        return primitives(boolean[].class, row)[row];
    }

    /** Returns a value of a BYTE, SHORT or INT column. */
    public int getInt(int row) {
        return primitives(int[].class, row)[row];
    }

    /** Returns a value of a BYTE, SHORT, INT or LONG column. */
    public long getLong(int row) {
        return array instanceof int[] ? getInt(row) : primitives(long[].class, row)[row];
    }

    /** Returns a value of a FLOAT column. */
    public float getFloat(int row) {
        return primitives(float[].class, row)[row];
    }

    /** Returns a value of a FLOAT or DOUBLE column. */
    public double getDouble(int row) {
        return array instanceof float[] ? getFloat(row) : primitives(double[].class, row)[row];
    }

    /** Returns a value of a STRING column, or null. */
    public @Nullable String getString(int row) {
        return get(row, String.class);
    }

    private <A> A primitives(Class<A> arrayClass, int row) {
        if (!arrayClass.isInstance(array)) {
            throw wrongType(arrayClass.getComponentType());
        }
        if (isNull(row)) {
            throw new NullPointerException("Column " + name() + " is null in row " + row + "; check isNull first");
        }
        return arrayClass.cast(array);
    }

    private IllegalArgumentException wrongType(Class<?> wanted) {
        return new IllegalArgumentException("Column " + name() + " holds " + type + ", not " + wanted.getSimpleName());
    }

    /** Compares names, types and values, and not how they are stored. Decimals compare by value, whatever their scale. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Column column
                && name().equals(column.name())
                && type == column.type
                && size == column.size)) {
            return false;
        }
        for (int row = 0; row < size; row++) {
            if (!Objects.deepEquals(comparable(row), column.comparable(row))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = name().hashCode();
        for (int row = 0; row < size; row++) {
            Object value = comparable(row);
            hash = 31 * hash + (value instanceof byte[] bytes ? Arrays.hashCode(bytes) : Objects.hashCode(value));
        }
        return hash;
    }

    private @Nullable Object comparable(int row) {
        Object value = get(row);
        return value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value;
    }

    @Override
    public String toString() {
        return TableTools.newTable(this).toString();
    }
}
