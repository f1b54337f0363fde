package dev.inlay.internal.work;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The daemon threads that every read and write shares. They start on demand and end when idle. */
public final class SharedPool implements ThreadFactory {
    static final ExecutorService WORKERS =
            create("inlay-worker-", Runtime.getRuntime().availableProcessors(), 10);

    /** Threads that only wait for a disk, so that no worker has to. */
    public static final ExecutorService WAITERS = create("inlay-sync-", 16, 1);

    private final String prefix;
    private final AtomicInteger started = new AtomicInteger();

    private SharedPool(String prefix) {
        this.prefix = prefix;
    }

    static ExecutorService create(String prefix, int threads, int idleSeconds) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, idleSeconds, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new SharedPool(prefix));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, prefix + started.incrementAndGet(), 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(SharedPool.class.getClassLoader());
        return thread;
    }
}
