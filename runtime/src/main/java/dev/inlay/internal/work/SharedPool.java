package dev.inlay.internal.work;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;

/** The daemon threads that every read and write shares. They start on demand and end when idle. */
final class SharedPool {
    private static final int IDLE_SECONDS = 10;

    static final Executor EXECUTOR = create();

    private SharedPool() {}

    private static Executor create() {
        int cores = Runtime.getRuntime().availableProcessors();
        AtomicInteger started = new AtomicInteger();
        ThreadFactory daemons = work -> {
            Thread thread = new Thread(null, work, "inlay-worker-" + started.incrementAndGet(), 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(SharedPool.class.getClassLoader());
            return thread;
        };
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                cores,
                cores,
                IDLE_SECONDS,
                java.util.concurrent.TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                daemons);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
