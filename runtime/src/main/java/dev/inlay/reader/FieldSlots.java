package dev.inlay.reader;

import dev.inlay.ParquetReadException;
import dev.inlay.contract.Scalar;
import dev.inlay.internal.buffer.BinaryVector;
import dev.inlay.internal.buffer.Vector;
import dev.inlay.internal.dremel.Field;
import dev.inlay.internal.dremel.Layer;
import dev.inlay.internal.read.LeafBatch;
import dev.inlay.internal.scan.Batch;
import dev.inlay.internal.scan.Demand;
import dev.inlay.internal.value.BinaryType;
import dev.inlay.internal.value.Kind;
import dev.inlay.internal.value.TimestampType;
import dev.inlay.internal.value.UnfitValue;
import dev.inlay.internal.value.ValueType;
import dev.inlay.metadata.PhysicalType;
import dev.inlay.row.Float16;
import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The slots of one projected field in one batch, as the Java values that the getters return. */
final class FieldSlots {
    private static final FieldSlots[] NO_CHILDREN = {};

    final Selection selection;
    final FieldSlots[] children;

    private final Batch<FieldSlots> batch;
    private final Demand demand;
    private final LeafBatch[] columns;
    private final @Nullable LeafBatch column;
    private final long @Nullable [] valid;
    private final int[] offsets;
    /** Null for a group. */
    private final @Nullable Kind kind;

    private final @Nullable Class<?> javaClass;
    // At most one of these is set, and only where its getter needs no check of the value.
    private boolean @Nullable [] booleans;
    private int @Nullable [] ints;
    private long @Nullable [] longs;
    private float @Nullable [] floats;
    private double @Nullable [] doubles;
    private @Nullable Object @Nullable [] objects;
    private int objectsTaken;

    FieldSlots(Selection selection, Batch<FieldSlots> batch, LeafBatch[] columns, Demand demand) {
        this.selection = selection;
        this.batch = batch;
        this.demand = demand;
        this.columns = columns;
        Field field = selection.field;
        column = field.parent == null ? null : columns[selection.column];
        Layer layer = column == null ? new Layer() : column.layers[field.depth];
        valid = layer.validity.words();
        offsets = layer.offsets;
        kind = field.isLeaf() ? field.type().kind : null;
        javaClass = kind == null ? null : kind.scalar.boxedType();
        children = field.isLeaf() ? NO_CHILDREN : new FieldSlots[selection.children.size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = new FieldSlots(selection.children.get(i), batch, columns, demand);
        }
        if (kind == Kind.BOOLEAN) {
            booleans = (boolean[]) column().flat().array();
        } else if (kind == Kind.INT32) {
            ints = (int[]) column().flat().array();
        } else if (kind == Kind.INT64) {
            longs = (long[]) column().flat().array();
        } else if (kind == Kind.FLOAT) {
            floats = (float[]) column().flat().array();
        } else if (kind == Kind.DOUBLE) {
            doubles = (double[]) column().flat().array();
        } else if (kind != null && demand.wantsObjects(selection.column)) {
            makeObjects();
        }
    }

    private LeafBatch column() {
        return Objects.requireNonNull(column);
    }

    private void makeObjects() {
        objects = column().objects(selection.field.type());
    }

    boolean isNull(int slot) {
        return valid != null && (valid[slot >>> 6] & (1L << slot)) == 0;
    }

    boolean getBoolean(int slot) {
        return (booleans != null && !isNull(slot)) ? booleans[slot] : bits(slot, kind == Kind.BOOLEAN, "Boolean") != 0;
    }

    int getInt(int slot) {
        return ints != null && !isNull(slot) ? ints[slot] : (int) integer(slot, PhysicalType.INT32);
    }

    long getLong(int slot) {
        return longs != null && !isNull(slot) ? longs[slot] : integer(slot, PhysicalType.INT64);
    }

    long getUnsignedLong(int slot) {
        return bits(slot, kind == Kind.UINT64, "UnsignedLong");
    }

    float getFloat(int slot) {
        return floats != null && !isNull(slot)
                ? floats[slot]
                : Float16.fromBits((short) bits(slot, kind == Kind.FLOAT16 || kind == Kind.FLOAT, "Float"));
    }

    double getDouble(int slot) {
        return doubles != null && !isNull(slot)
                ? doubles[slot]
                : Double.longBitsToDouble(bits(slot, kind == Kind.DOUBLE, "Double"));
    }

    /** Dates and times also come as the numbers that they are stored as. */
    private long integer(int slot, PhysicalType width) {
        boolean stored = kind != null && kind != Kind.DECIMAL && selection.field.type().physical == width;
        boolean narrow = width == PhysicalType.INT32;
        long bits =
                bits(slot, stored || (!narrow && (kind == Kind.INT32 || kind == Kind.UINT32)), narrow ? "Int" : "Long");
        try {
            long value = selection.field.type().integer(bits);
            if (narrow && value != (int) value) {
                throw new UnfitValue(value + " does not fit an int; call getLong");
            }
            return value;
        } catch (UnfitValue unfit) {
            throw locate(slot, unfit);
        }
    }

    private long bits(int slot, boolean fits, String getter) {
        if (!fits && kind != Kind.NULL) {
            throw wrongGetter(getter);
        } else if (isNull(slot) || kind == Kind.NULL) {
            throw new NullPointerException("Field " + selection.field.path() + " is null here, which get" + getter
                    + " cannot return; check isNull first, or call getValue");
        }
        return column().source.bits(column().index(slot));
    }

    @SuppressWarnings("unchecked") // Either way, the class has been compared.
    <T> @Nullable T getValue(int slot, Class<T> wanted) {
        Object made = objects != null && javaClass == wanted ? objects[slot] : null;
        return (T) (made != null ? made : javaClass == null ? groupAs(slot, wanted) : leafAs(slot, wanted));
    }

    private @Nullable Object leafAs(int slot, Class<?> wanted) {
        ValueType type = selection.field.type();
        boolean logical =
                wanted == javaClass || kind == Kind.NULL || wanted.isAssignableFrom(selection.field.valueClass());
        if (!logical
                && !(wanted == byte[].class && type.isBytes())
                && !(wanted == String.class && type.holdsText())
                && !(wanted == LocalDateTime.class && type.readsAs(Scalar.LOCAL_DATE_TIME))) {
            throw wrongGetter(Kind.accessorOf(wanted));
        } else if (isNull(slot)) {
            return null;
        }
        Vector values = column().source;
        int index = column().index(slot);
        try {
            if (logical) {
                boolean shared = type.isShareable() && kind != Kind.NULL;
                if (shared && objects == null && ++objectsTaken == 16 + column().slots / 8) {
                    demand.noteObjects(selection.column);
                    makeObjects();
                }
                return type.read(values, index);
            }
            return wanted == byte[].class
                    ? type.readRaw(values, index)
                    : wanted == String.class
                            ? BinaryType.string((BinaryVector) values, index)
                            : TimestampType.local((Instant) Objects.requireNonNull(type.read(values, index)));
        } catch (UnfitValue unfit) {
            throw locate(slot, unfit);
        }
    }

    @Nullable
    PqStruct getStruct(int slot) {
        return isAbsent(slot, Field.Form.STRUCT, "Struct") ? null : new StructView(this, slot);
    }

    @Nullable
    PqList getList(int slot) {
        return isAbsent(slot, Field.Form.LIST, "List")
                ? null
                : new ListView(children[0], offsets[slot], offsets[slot + 1]);
    }

    @Nullable
    PqMap getMap(int slot) {
        return isAbsent(slot, Field.Form.MAP, "Map")
                ? null
                : new MapView(children[0], offsets[slot], offsets[slot + 1]);
    }

    private boolean isAbsent(int slot, Field.Form form, String getter) {
        if (selection.field.form != form
                && kind != Kind.NULL
                && (form != Field.Form.STRUCT || selection.field.form != Field.Form.ANNOTATED)) {
            throw wrongGetter(getter);
        }
        // The view outlives the reader's position.
        batch.retain();
        return isNull(slot) || kind == Kind.NULL;
    }

    private @Nullable Object groupAs(int slot, Class<?> wanted) {
        if (selection.isWhole() && selection.field.holds(wanted)) {
            return getAnnotated(slot);
        }
        Class<?> view = selection.form() == Field.Form.STRUCT ? PqStruct.class : selection.field.valueClass();
        if (!wanted.isAssignableFrom(view)) {
            throw wrongGetter(Kind.accessorOf(wanted));
        }
        return getValue(slot);
    }

    private @Nullable Object getAnnotated(int slot) {
        if (isNull(slot)) {
            return null;
        }
        try {
            return selection.groupValues().read(columns, slot);
        } catch (UnfitValue unfit) {
            throw locate(slot, unfit);
        }
    }

    @Nullable
    Object getValue(int slot) {
        return switch (selection.form()) {
            case LEAF -> getValue(slot, Objects.requireNonNull(javaClass));
            case LIST -> getList(slot);
            case MAP -> getMap(slot);
            case ANNOTATED -> getAnnotated(slot);
            case STRUCT -> getStruct(slot);
        };
    }

    @Nullable
    Object getRawValue(int slot) {
        if (kind == null) {
            return selection.field.form == Field.Form.ANNOTATED ? getStruct(slot) : getValue(slot);
        }
        return isNull(slot) ? null : selection.field.type().readRaw(column().source, column().index(slot));
    }

    private ParquetReadException locate(int slot, UnfitValue unfit) {
        return batch.locate(selection.field.path(), column().rowOf(selection.field.depth, slot), unfit);
    }

    private IllegalArgumentException wrongGetter(String getter) {
        Field field = selection.field;
        boolean partial = field.form != selection.form();
        return new IllegalArgumentException(
                "Field " + field.path() + " is " + (partial ? "only partly projected" : field) + ", which get" + getter
                        + " does not read; call get" + (partial ? "Struct" : field.accessor()));
    }
}
