package dev.inlay.internal.buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A vector of Java primitives, in the array type that callers are handed, so that nothing is copied twice. */
final class FixedVector extends Vector {
    private final int width;
    private Object values;
    private int capacity;

    FixedVector(Object emptyArray, int width) {
        this.values = emptyArray;
        this.width = width;
    }

    @Override
    public Object array() {
        return values;
    }

    @Override
    public long bits(int index) {
        if (values instanceof long[] longs) {
            return longs[index];
        } else if (values instanceof int[] ints) {
            return ints[index];
        } else if (values instanceof double[] doubles) {
            return Double.doubleToRawLongBits(doubles[index]);
        }
        return values instanceof float[] floats
                ? Float.floatToRawIntBits(floats[index])
                : ((boolean[]) values)[index] ? 1 : 0;
    }

    @Override
    public void readPlain(ByteSource plain, int count) {
        int start = plain.take((long) count * width);
        reserve(count);
        read(plain.array(), start, count);
        size += count;
    }

    private void read(byte[] bytes, int start, int count) {
        ByteBuffer plain = ByteBuffer.wrap(bytes, start, count * width).order(ByteOrder.LITTLE_ENDIAN);
        if (values instanceof long[] longs) {
            plain.asLongBuffer().get(longs, size, count);
        } else if (values instanceof int[] ints) {
            plain.asIntBuffer().get(ints, size, count);
        } else if (values instanceof double[] doubles) {
            plain.asDoubleBuffer().get(doubles, size, count);
        } else if (values instanceof float[] floats) {
            plain.asFloatBuffer().get(floats, size, count);
        } else {
            boolean[] booleans = (boolean[]) values;
            for (int i = 0, at = size; i < count; i++) {
                booleans[at + i] = (bytes[start + i] & 1) != 0;
            }
        }
    }

    @Override
    public void skipPlain(ByteSource plain, int count) {
        plain.take((long) count * width);
    }

    @Override
    public void gather(Vector source, int[] indexes, int count) {
        reserve(count);
        Object from = source.array();
        int at = size;
        if (values instanceof long[] longs) {
            for (int i = 0; i < count; i++) {
                longs[at + i] = ((long[]) from)[indexes[i]];
            }
        } else if (values instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                ints[at + i] = ((int[]) from)[indexes[i]];
            }
        } else if (values instanceof double[] doubles) {
            for (int i = 0; i < count; i++) {
                doubles[at + i] = ((double[]) from)[indexes[i]];
            }
        } else if (values instanceof float[] floats) {
            for (int i = 0; i < count; i++) {
                floats[at + i] = ((float[]) from)[indexes[i]];
            }
        } else {
            for (int i = 0; i < count; i++) {
                ((boolean[]) values)[at + i] = ((boolean[]) from)[indexes[i]];
            }
        }
        size += count;
    }

    @Override
    public void terminate() {
        reserve(0);
        read(new byte[width], 0, 1);
    }

    private void reserve(int more) {
        if ((long) size + more >= capacity) {
            capacity = Bytes.grownLength(capacity, size + 1L + more);
            values = AnyArrays.copyOf(values, capacity);
        }
    }
}
