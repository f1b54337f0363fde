package dev.inlay.reader;

import dev.inlay.row.PqMap;
import dev.inlay.row.PqStruct;

/** One slot of a struct. */
final class StructView extends Fields implements PqStruct, PqMap.Entry {
    StructView(FieldSlots struct, int slot) {
        super(struct.selection, struct.children, slot);
    }

    @Override
    public PqStruct asStruct() {
        return this;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (int field = 0; field < getFieldCount(); field++) {
            text.append(field == 0 ? "" : ", ")
                    .append(getFieldName(field))
                    .append('=')
                    .append(getValue(field));
        }
        return text.append('}').toString();
    }
}
