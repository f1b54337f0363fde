package dev.inlay.internal.buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The vectors of Java primitives. Each has the array type that callers are handed, so that nothing is copied twice. */
public abstract sealed class FixedVector extends Vector {
    private final int width;
    private int capacity;

    FixedVector(int width) {
        this.width = width;
    }

    @Override
    public final void readPlain(ByteSource plain, int count) {
        int start = plain.take((long) count * width);
        reserve(count);
        read(ByteBuffer.wrap(plain.array(), start, count * width).order(ByteOrder.LITTLE_ENDIAN), count);
        size += count;
    }

    @Override
    public final void skipPlain(ByteSource plain, int count) {
        plain.take((long) count * width);
    }

    @Override
    public final void gather(Vector source, int[] indexes, int count) {
        reserve(count);
        pick(source.array(), indexes, count);
        size += count;
    }

    @Override
    public final void terminate() {
        reserve(0);
        read(ByteBuffer.allocate(width), 1);
    }

    private void reserve(int more) {
        if ((long) size + more >= capacity) {
            capacity = Bytes.grownLength(capacity, size + 1L + more);
            grow(capacity);
        }
    }

    abstract void grow(int length);

    abstract void read(ByteBuffer plain, int count);

    abstract void pick(Object source, int[] indexes, int count);

    static final class Booleans extends FixedVector {
        private boolean[] values = {};

        Booleans() {
            super(1);
        }

        @Override
        public boolean[] array() {
            return values;
        }

        @Override
        public long bits(int index) {
            return values[index] ? 1 : 0;
        }

        @Override
        void grow(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void read(ByteBuffer plain, int count) {
            boolean[] target = values;
            for (int i = 0, start = plain.position(); i < count; i++) {
                target[size + i] = plain.get(start + i) != 0;
            }
        }

        @Override
        void pick(Object source, int[] indexes, int count) {
            boolean[] from = (boolean[]) source;
            for (int i = 0; i < count; i++) {
                values[size + i] = from[indexes[i]];
            }
        }
    }

    static final class Ints extends FixedVector {
        private int[] values = {};

        Ints() {
            super(4);
        }

        @Override
        public int[] array() {
            return values;
        }

        @Override
        public long bits(int index) {
            return values[index];
        }

        @Override
        void grow(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void read(ByteBuffer plain, int count) {
            plain.asIntBuffer().get(values, size, count);
        }

        @Override
        void pick(Object source, int[] indexes, int count) {
            int[] from = (int[]) source;
            for (int i = 0; i < count; i++) {
                values[size + i] = from[indexes[i]];
            }
        }
    }

    static final class Longs extends FixedVector {
        private long[] values = {};

        Longs() {
            super(8);
        }

        @Override
        public long[] array() {
            return values;
        }

        @Override
        public long bits(int index) {
            return values[index];
        }

        @Override
        void grow(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void read(ByteBuffer plain, int count) {
            plain.asLongBuffer().get(values, size, count);
        }

        @Override
        void pick(Object source, int[] indexes, int count) {
            long[] from = (long[]) source;
            for (int i = 0; i < count; i++) {
                values[size + i] = from[indexes[i]];
            }
        }
    }

    static final class Floats extends FixedVector {
        private float[] values = {};

        Floats() {
            super(4);
        }

        @Override
        public float[] array() {
            return values;
        }

        @Override
        public long bits(int index) {
            return Float.floatToRawIntBits(values[index]);
        }

        @Override
        void grow(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void read(ByteBuffer plain, int count) {
            plain.asFloatBuffer().get(values, size, count);
        }

        @Override
        void pick(Object source, int[] indexes, int count) {
            float[] from = (float[]) source;
            for (int i = 0; i < count; i++) {
                values[size + i] = from[indexes[i]];
            }
        }
    }

    static final class Doubles extends FixedVector {
        private double[] values = {};

        Doubles() {
            super(8);
        }

        @Override
        public double[] array() {
            return values;
        }

        @Override
        public long bits(int index) {
            return Double.doubleToRawLongBits(values[index]);
        }

        @Override
        void grow(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void read(ByteBuffer plain, int count) {
            plain.asDoubleBuffer().get(values, size, count);
        }

        @Override
        void pick(Object source, int[] indexes, int count) {
            double[] from = (double[]) source;
            for (int i = 0; i < count; i++) {
                values[size + i] = from[indexes[i]];
            }
        }
    }
}
