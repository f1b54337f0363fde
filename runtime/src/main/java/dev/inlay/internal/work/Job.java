package dev.inlay.internal.work;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One piece of work, which a {@link JobScheduler} runs once on whichever thread is free. */
public abstract class Job {
    enum State {
        NEW,
        WAITING,
        READY,
        RUNNING,
        DONE
    }

    // All guarded by the scheduler's lock.
    volatile State state = State.NEW;
    long order;
    int unfinishedPredecessors;

    @Nullable
    List<Job> successors;

    @Nullable
    Throwable failure;

    boolean waits;

    /** Says, before the job is submitted, whether it may wait for remote storage, and so must stay off the pool. */
    public final void setWaits(boolean waits) {
        this.waits = waits;
    }

    /** Does the work. A failure reaches whoever joins this job, or a job that follows it. */
    protected abstract void run() throws IOException;

    /** Returns whether the job has ended, well or not. */
    public final boolean isDone() {
        return state == State.DONE;
    }

    /** Returns whether the job has ended well, so that joining it neither waits nor throws. */
    public final boolean succeeded() {
        return isDone() && failure == null;
    }
}
