package dev.inlay.reader;

import dev.inlay.row.PqList;
import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;
import dev.inlay.row.StructAccessor;
import org.jspecify.annotations.Nullable;

/** The getters of a row and of a struct, which both read one slot of each of their fields. */
abstract class Fields implements StructAccessor {
    FieldSlots[] fields;
    int slot;
    private final Selection selection;

    Fields(Selection selection, FieldSlots[] fields, int slot) {
        this.selection = selection;
        this.fields = fields;
        this.slot = slot;
    }

    private FieldSlots field(int field) {
        if (field < 0 || field >= fields.length) {
            throw new IllegalStateException(
                    "Field " + getFieldName(field) + " is read without a current row; call next() first");
        }
        return fields[field];
    }

    @Override
    public int getFieldCount() {
        return selection.children.size();
    }

    @Override
    public String getFieldName(int field) {
        if (field < 0 || field >= getFieldCount()) {
            throw selection.field.noChild(field, getFieldCount());
        }
        return selection.children.get(field).field.name;
    }

    @Override
    public int getFieldIndex(String name) {
        return selection.indexOf(name);
    }

    @Override
    public boolean isNull(int field) {
        return field(field).isNull(slot);
    }

    @Override
    public boolean getBoolean(int field) {
        return field(field).getBoolean(slot);
    }

    @Override
    public int getInt(int field) {
        return field(field).getInt(slot);
    }

    @Override
    public long getLong(int field) {
        return field(field).getLong(slot);
    }

    @Override
    public long getUnsignedLong(int field) {
        return field(field).getUnsignedLong(slot);
    }

    @Override
    public float getFloat(int field) {
        return field(field).getFloat(slot);
    }

    @Override
    public double getDouble(int field) {
        return field(field).getDouble(slot);
    }

    @Override
    public @Nullable PqStruct getStruct(int field) {
        return field(field).getStruct(slot);
    }

    @Override
    public @Nullable PqList getList(int field) {
        return field(field).getList(slot);
    }

    @Override
    public @Nullable PqMap getMap(int field) {
        return field(field).getMap(slot);
    }

    @Override
    public @Nullable Object getValue(int field) {
        return field(field).getValue(slot);
    }

    @Override
    public <T> @Nullable T getValue(int field, Class<T> type) {
        return field(field).getValue(slot, type);
    }

    @Override
    public @Nullable Object getRawValue(int field) {
        return field(field).getRawValue(slot);
    }
}
