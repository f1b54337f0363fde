package dev.inlay.benchmarks.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.benchmarks.contender.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Hashes the values, nulls and list lengths of each column in order, wherever the batches are cut. */
final class ColumnDigest {
    private static final long NULL = 0x5DEECE66DL;

    private final Map<Integer, long[]> hashes = new TreeMap<>();

    void add(Vector vector) {
        List<Vector.Layer> layers = vector.layers();
        long[] hash = hashes.computeIfAbsent(vector.column(), column -> new long[layers.size() + 1]);
        int slots = vector.rows();
        BitSet absent = new BitSet();
        for (int depth = 0; depth < layers.size(); depth++) {
            int[] offsets = layers.get(depth).offsets();
            markNulls(absent, layers.get(depth).validity(), slots);
            for (int slot = 0; slot < slots; slot++) {
                hash[depth] = mix(
                        hash[depth], absent.get(slot) ? NULL : offsets == null ? 1 : offsets[slot + 1] - offsets[slot]);
            }
            if (offsets != null) {
                slots = offsets[slots];
                absent.clear();
            }
        }
        markNulls(absent, vector.validity(), slots);
        for (int slot = 0; slot < slots; slot++) {
            hash[layers.size()] = mix(hash[layers.size()], absent.get(slot) ? NULL : bits(vector.values(), slot));
        }
    }

    List<String> byColumn() {
        return hashes.values().stream()
                .map(hash -> Integer.toHexString(Arrays.hashCode(hash)))
                .toList();
    }

    private static void markNulls(BitSet absent, long @Nullable [] validity, int slots) {
        if (validity != null) {
            BitSet nulls = BitSet.valueOf(validity);
            nulls.flip(0, slots);
            absent.or(nulls);
        }
    }

    private static long mix(long hash, long value) {
        return Long.rotateLeft((hash + value + 1) * 0x9E3779B97F4A7C15L, 29);
    }

    private static long bits(Object values, int slot) {
        if (values instanceof int[] ints) {
            return ints[slot];
        } else if (values instanceof long[] longs) {
            return longs[slot];
        } else if (values instanceof float[] floats) {
            return Float.floatToRawIntBits(floats[slot]);
        } else if (values instanceof double[] doubles) {
            return Double.doubleToRawLongBits(doubles[slot]);
        } else if (values instanceof boolean[] flags) {
            return flags[slot] ? 1 : 0;
        } else if (values instanceof String[] strings) {
            return Arrays.hashCode(strings[slot].getBytes(UTF_8));
        } else if (values instanceof Vector.Slices slices) {
            return Arrays.hashCode(Arrays.copyOfRange(slices.bytes(), slices.starts()[slot], slices.ends()[slot]));
        }
        return Arrays.hashCode(((byte[][]) values)[slot]);
    }
}
