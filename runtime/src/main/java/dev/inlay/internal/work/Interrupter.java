package dev.inlay.internal.work;

import java.io.InterruptedIOException;
import java.util.HashSet;
import java.util.Set;

/** Ends the calls that {@link Waiters} are in, once nobody wants their result. It never touches a caller's thread. */
public final class Interrupter {
    static final ThreadLocal<Boolean> OURS = new ThreadLocal<>();

    private final Set<Thread> inside = new HashSet<>();
    private boolean ended;

    /** Begins a call, which {@link #leave} must end. */
    public synchronized void enter() throws InterruptedIOException {
        if (ended) {
            throw new InterruptedIOException(JobScheduler.CLOSED);
        } else if (OURS.get() != null) {
            inside.add(Thread.currentThread());
        }
    }

    public synchronized void leave() {
        if (inside.remove(Thread.currentThread())) {
            // The thread's next call may be on a handle that is still in use.
            Thread.interrupted();
        }
    }

    public synchronized void interrupt() {
        ended = true;
        for (Thread thread : inside) {
            thread.interrupt();
        }
    }
}
