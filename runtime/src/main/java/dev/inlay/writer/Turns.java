package dev.inlay.writer;

import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Finds calls that overlap on one writer. A compare-and-set for each row would cost up to a quarter of a write, so the
 * thread whose turn it is only counts its own entries and exits. Another thread takes the turn under a lock, and notes
 * the count. If that is odd, a call is under way. If it moves later, a call was starting and had not yet been seen.
 */
final class Turns {
    /** A store is seen by other cores long before this many more turns have been taken. */
    private static final int WATCHED = 256;

    /**
     * Whoever takes a turn must see all that the last call stored. A fence after each row ensures that at 4% of a write,
     * so the first few turns have none, and their taker waits far longer than any store is held back.
     */
    private static final int UNFENCED = 8;

    private static final long SETTLING_NANOS = 100_000;

    /** One thread's run of calls. */
    @SuppressWarnings("serial")
    static final class Turn extends AtomicInteger {
        private final Thread thread = Thread.currentThread();
        private final boolean fenced;
        private int countWhenTaken;

        private Turn(boolean fenced) {
            this.fenced = fenced;
        }

        private void enter() {
            setOpaque(getPlain() | 1);
        }

        void leave() {
            if (fenced) {
                VarHandle.storeStoreFence();
            }
            setOpaque(getPlain() + 1);
        }

        private boolean isInCall() {
            return (getPlain() & 1) != 0;
        }
    }

    private final Deque<Turn> ended = new ArrayDeque<>(1);
    private Turn current = new Turn(false);
    private boolean overlapped;

    /** Starts a call, or returns null if another is under way. */
    @Nullable
    Turn enter() {
        Turn turn = current;
        if (turn.thread != Thread.currentThread() || turn.isInCall()) {
            return take();
        }
        turn.enter();
        // A thread that was put to sleep just before that may have lost its turn.
        if (current != turn) {
            turn.leave();
            return null;
        }
        return turn;
    }

    private synchronized @Nullable Turn take() {
        Turn last = current;
        last.countWhenTaken = last.get();
        if ((last.countWhenTaken & 1) != 0) {
            return null;
        }
        ended.add(last);
        if (ended.size() > WATCHED) {
            overlapped |= hasMoved(ended.remove());
        }
        Turn turn = new Turn(ended.size() >= UNFENCED);
        turn.enter();
        VarHandle.storeStoreFence();
        current = turn;
        VarHandle.fullFence();
        for (long start = System.nanoTime(); !last.fenced && System.nanoTime() - start < SETTLING_NANOS; ) {
            Thread.onSpinWait();
        }
        if (hasMoved(last)) {
            overlapped = true;
            current = last;
            ended.removeLast();
            return null;
        }
        return turn;
    }

    boolean isInCallOnThisThread() {
        Turn turn = current;
        return turn.thread == Thread.currentThread() && turn.isInCall();
    }

    /** Returns whether two calls have been under way at once, each unaware of the other. */
    synchronized boolean overlappedUnseen() {
        for (Turn turn : ended) {
            overlapped |= hasMoved(turn);
        }
        return overlapped;
    }

    private static boolean hasMoved(Turn turn) {
        return turn.get() != turn.countWhenTaken;
    }
}
