package dev.inlay.internal.work;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs the jobs of one read or write, oldest first. A thread that needs a result takes work instead of waiting, so a
 * scheduler finishes even if its executor rejects or never starts a helper, and those that share a pool cannot deadlock.
 */
public final class JobScheduler {
    /** After a rejection, the executor is left alone for this many jobs. */
    private static final int JOBS_BEFORE_RETRY = 64;

    static final String CLOSED = "Closed while work was under way";

    private final int threads;
    private final @Nullable Executor executor;
    private final PriorityQueue<Job> ready = new PriorityQueue<>(new OldestFirst());
    private final PriorityQueue<Job> readyToWait = new PriorityQueue<>(new OldestFirst());
    private volatile @Nullable Waiters remote;
    private long submitted;
    private long retryAt;
    private int helpers;
    private int waiters;
    private volatile boolean parallel;
    private boolean closed;
    private @Nullable Error breakdown;

    /** Creates a scheduler of up to {@code threads}, counting the caller's. A null executor means the shared pool. */
    public JobScheduler(int threads, @Nullable Executor executor) {
        this.threads = threads;
        this.executor = executor;
    }

    public int threads() {
        return threads;
    }

    /** Returns whether jobs may run on other threads. Until then, each runs when it is joined. */
    public boolean isParallel() {
        return parallel;
    }

    /** Allows helpers, once there is enough work to pay for waking them. */
    public void goParallel() {
        if (!parallel && threads > 1) {
            parallel = true;
            recruit();
        }
    }

    /** Calls no more helpers, until {@link #goParallel}. */
    public void goAlone() {
        parallel = false;
    }

    /** Gives the jobs that wait threads of their own. Until then they are like any other. */
    public synchronized void allowWaiters() {
        if (remote == null && !closed) {
            remote = new Waiters();
        }
    }

    public @Nullable Waiters waiters() {
        return remote;
    }

    public void submit(Job job) {
        submit(job, List.of());
    }

    /** Queues a job that starts once its predecessors have succeeded, and shares their failure if one has not. */
    public void submit(Job job, List<? extends Job> predecessors) {
        synchronized (this) {
            job.order = submitted++;
            job.state = Job.State.WAITING;
            for (Job predecessor : predecessors) {
                if (!predecessor.isDone()) {
                    if (predecessor.successors == null) {
                        predecessor.successors = new ArrayList<>(2);
                    }
                    predecessor.successors.add(job);
                    job.unfinishedPredecessors++;
                } else if (job.failure == null) {
                    job.failure = predecessor.failure;
                }
            }
            if (job.unfinishedPredecessors > 0) {
                return;
            }
            enqueue(job);
        }
        recruit();
    }

    /** Returns once the job has run, working meanwhile, and throws what it threw. A job never submitted runs here. */
    public void join(Job job) throws IOException {
        for (Job next = nextToward(job); next != null; next = nextToward(job)) {
            execute(next);
        }
        rethrow(job.failure);
    }

    /** Drops the jobs that have not started, without waiting for those that have. */
    public synchronized void close() {
        closed = true;
        ready.clear();
        readyToWait.clear();
        if (remote != null) {
            remote.close();
        }
        notifyAll();
    }

    private synchronized @Nullable Job nextToward(Job goal) throws IOException {
        while (true) {
            rethrow(breakdown);
            if (closed || Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException(closed ? CLOSED : "Interrupted");
            }
            if (goal.isDone()) {
                return null;
            }
            boolean startable = goal.state == Job.State.NEW || (goal.state == Job.State.READY && ready.remove(goal));
            Job next = startable ? goal : ready.poll();
            next = next != null ? next : waitingOnTheWayTo(goal);
            if (next != null) {
                next.state = Job.State.RUNNING;
                return next;
            }
            waiters++;
            try {
                wait();
            } catch (InterruptedException interrupt) {
                Thread.currentThread().interrupt();
            } finally {
                waiters--;
            }
        }
    }

    /** The caller must not depend on a free waiter, nor be held up by a slow request that its goal does not need. */
    private @Nullable Job waitingOnTheWayTo(Job goal) {
        Job oldest = null;
        for (Job job : readyToWait) {
            boolean leads = goal.state == Job.State.WAITING && job.successors != null && job.order < goal.order;
            if ((job == goal || leads) && (oldest == null || job.order < oldest.order)) {
                oldest = job;
            }
        }
        return readyToWait.remove(oldest) ? oldest : null;
    }

    private synchronized @Nullable Job nextForHelper() {
        Job next = ready.poll();
        if (next == null) {
            helpers--;
        } else {
            next.state = Job.State.RUNNING;
        }
        return next;
    }

    private void execute(Job job) {
        Throwable failure = job.failure;
        try {
            if (failure == null) {
                job.run();
            }
        } catch (Throwable thrown) {
            failure = thrown;
        }
        if (finish(job, failure)) {
            recruit();
        }
    }

    /** Returns whether more is ready than the thread that finished will take itself. */
    private synchronized boolean finish(Job job, @Nullable Throwable failure) {
        job.failure = failure;
        job.state = Job.State.DONE;
        if (waiters > 0) {
            notifyAll();
        }
        List<Job> successors = job.successors;
        job.successors = null;
        for (int i = 0; successors != null && i < successors.size(); i++) {
            Job successor = successors.get(i);
            if (successor.failure == null) {
                successor.failure = failure;
            }
            if (--successor.unfinishedPredecessors == 0) {
                enqueue(successor);
            }
        }
        return !ready.isEmpty();
    }

    private void enqueue(Job job) {
        job.state = Job.State.READY;
        if (job.waits && remote != null && !closed) {
            readyToWait.add(job);
            remote.start(this::runOneThatWaits);
        } else if (!closed) {
            ready.add(job);
        }
        if (waiters > 0) {
            notifyAll();
        }
    }

    private void recruit() {
        if (!parallel) {
            return;
        }
        synchronized (this) {
            if (helpers >= threads - 1 || ready.isEmpty() || submitted < retryAt) {
                return;
            }
            helpers++;
        }
        try {
            (executor == null ? SharedPool.WORKERS : executor).execute(this::help);
        } catch (RuntimeException | OutOfMemoryError noThread) {
            synchronized (this) {
                helpers--;
                retryAt = submitted + JOBS_BEFORE_RETRY;
            }
        }
    }

    private void help() {
        try {
            for (Job job = nextForHelper(); job != null; job = nextForHelper()) {
                execute(job);
            }
        } catch (Error inBookkeeping) {
            breakDown(inBookkeeping);
        }
    }

    private void runOneThatWaits() {
        Job job;
        synchronized (this) {
            job = readyToWait.poll();
            if (job == null) {
                return;
            }
            job.state = Job.State.RUNNING;
        }
        try {
            execute(job);
        } catch (Error inBookkeeping) {
            breakDown(inBookkeeping);
        }
    }

    private synchronized void breakDown(Error cause) {
        breakdown = cause;
        notifyAll();
    }

    public static void rethrow(@Nullable Throwable failure) throws IOException {
        if (failure instanceof IOException io) {
            throw io;
        } else if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (failure instanceof Error error) {
            throw error;
        } else if (failure != null) {
            // Kotlin code can throw a checked exception that no signature declares.
            throw new IllegalStateException(failure);
        }
    }

    private static final class OldestFirst implements Comparator<Job> {
        @Override
        public int compare(Job a, Job b) {
            return Long.compare(a.order, b.order);
        }
    }
}
