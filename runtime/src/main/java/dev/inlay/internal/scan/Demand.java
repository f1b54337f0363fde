package dev.inlay.internal.scan;

import java.util.BitSet;

/**
 * The part of a read's plans that is learnt on the way: in which form the caller takes each column. What it took of one
 * batch, jobs prepare of the next. This decides only which thread does the work, never a value.
 */
public final class Demand {
    private final BitSet objects = new BitSet();
    private final BitSet bytes = new BitSet();

    public synchronized void noteObjects(int column) {
        objects.set(column);
    }

    public synchronized boolean wantsObjects(int column) {
        return objects.get(column);
    }

    public synchronized void noteBytes(int column) {
        bytes.set(column);
    }

    public synchronized boolean wantsBytes(int column) {
        return bytes.get(column);
    }
}
