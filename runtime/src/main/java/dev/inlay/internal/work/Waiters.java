package dev.inlay.internal.work;

import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The threads on which one read waits for remote storage, so that no thread that decodes has to. A task may start late,
 * so whoever needs its result must be able to run it too.
 */
public final class Waiters {
    /** The most tasks of one read at once. HTTP clients commonly keep 50 connections. */
    public static final int MOST = 48;

    private static final Executor POOL = SharedPool.create("inlay-fetch-", 256, 5);

    /** Covers the opening of files, whose handles no other read shares yet. */
    public final Interrupter opening = new Interrupter();

    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final Deque<Runnable> requests = new ArrayDeque<>();
    private int threads;
    private volatile boolean closed;

    Waiters() {}

    /** Queues a request for bytes, which must not throw. */
    public void request(Runnable request) {
        add(requests, request);
    }

    /** Queues a job ahead of the requests, which may be for bytes that are needed much later. */
    void start(Runnable job) {
        add(jobs, job);
    }

    private void add(Deque<Runnable> queue, Runnable task) {
        synchronized (this) {
            if (closed) {
                return;
            }
            queue.add(task);
            if (threads == MOST) {
                return;
            }
            threads++;
        }
        try {
            POOL.execute(this::drain);
        } catch (OutOfMemoryError noThread) {
            synchronized (this) {
                threads--;
            }
        }
    }

    private void drain() {
        Interrupter.OURS.set(true);
        for (Runnable task = next(); task != null; task = next()) {
            task.run();
        }
    }

    private synchronized @Nullable Runnable next() {
        Runnable task = jobs.isEmpty() ? requests.poll() : jobs.poll();
        if (task == null) {
            threads--;
        }
        return task;
    }

    /** Throws if the read has ended, so that no more requests are made for it. */
    public void checkOpen() throws InterruptedIOException {
        if (closed) {
            throw new InterruptedIOException(JobScheduler.CLOSED);
        }
    }

    synchronized void close() {
        closed = true;
        jobs.clear();
        requests.clear();
        opening.interrupt();
    }
}
