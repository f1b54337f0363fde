package dev.inlay.internal.work;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JobSchedulerTest {
    private static final Executor NEW_THREADS = task -> new Thread(task).start();

    private final List<String> ran = new CopyOnWriteArrayList<>();
    private final Semaphore gate = new Semaphore(0);

    private interface Work {
        void run() throws IOException;
    }

    private static Job job(Work work) {
        return new Job() {
            @Override
            protected void run() throws IOException {
                work.run();
            }
        };
    }

    private Job submit(JobScheduler scheduler, String name, Job... predecessors) {
        Job job = job(() -> ran.add(name));
        scheduler.submit(job, List.of(predecessors));
        return job;
    }

    private static JobScheduler parallel(int threads, Executor executor) {
        JobScheduler scheduler = new JobScheduler(threads, executor);
        scheduler.goParallel();
        return scheduler;
    }

    /** Returns a job that a helper has started, and that ends once the gate opens. */
    private Job underWay(JobScheduler scheduler) {
        Semaphore started = new Semaphore(0);
        Job job = job(() -> {
            started.release();
            gate.acquireUninterruptibly();
        });
        scheduler.submit(job);
        started.acquireUninterruptibly();
        return job;
    }

    private static void onceTheCallerWaits(Runnable action) {
        Thread caller = Thread.currentThread();
        NEW_THREADS.execute(() -> {
            while (caller.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            action.run();
        });
    }

    @Test
    void aHelperTakesTheOldestJobThatIsReady() {
        List<Runnable> helpers = new ArrayList<>();
        JobScheduler scheduler = parallel(2, helpers::add);
        submit(scheduler, "b", submit(scheduler, "a"));
        submit(scheduler, "c");
        assertEquals(1, helpers.size(), "the caller is one of the two threads");
        helpers.get(0).run();
        assertEquals(List.of("a", "b", "c"), ran);
    }

    @Test
    void aJoinedJobGoesFirstAndRunsOnce() throws IOException {
        JobScheduler scheduler = new JobScheduler(4, task -> ran.add("a helper"));
        submit(scheduler, "older");
        Job wanted = submit(scheduler, "wanted");
        scheduler.join(wanted);
        scheduler.join(wanted);
        scheduler.join(job(() -> ran.add("never submitted")));
        assertEquals(List.of("wanted", "never submitted"), ran);
    }

    @Test
    void everyJobRunsOnceAfterItsPredecessors() throws IOException {
        JobScheduler scheduler = parallel(4, null);
        Random random = new Random(1);
        List<Job> jobs = new ArrayList<>();
        AtomicInteger runs = new AtomicInteger();
        for (int i = 0; i < 2000; i++) {
            List<Job> before = i == 0
                    ? List.of()
                    : random.ints(random.nextInt(4), 0, i).mapToObj(jobs::get).toList();
            jobs.add(job(() -> {
                assertTrue(before.stream().allMatch(Job::succeeded));
                runs.incrementAndGet();
            }));
            scheduler.submit(jobs.get(i), before);
        }
        for (Job job : jobs) {
            scheduler.join(job);
        }
        assertEquals(jobs.size(), runs.get());
    }

    @Test
    void aFailureReachesTheJobsThatFollowAndNoOthers() throws IOException {
        JobScheduler scheduler = new JobScheduler(1, null);
        IOException failure = new IOException("broken");
        Job failing = job(() -> {
            throw failure;
        });
        scheduler.submit(failing);
        Job indirect = submit(scheduler, "indirect", submit(scheduler, "direct", failing));
        assertSame(failure, assertThrows(IOException.class, () -> scheduler.join(indirect)));
        Job late = submit(scheduler, "late", failing);
        assertSame(failure, assertThrows(IOException.class, () -> scheduler.join(late)));
        assertTrue(late.isDone() && !late.succeeded());
        scheduler.join(submit(scheduler, "unrelated"));
        assertEquals(List.of("unrelated"), ran);
    }

    @Test
    void closingDropsTheJobsThatHaveNotStarted() {
        List<Runnable> helpers = new ArrayList<>();
        JobScheduler scheduler = parallel(2, helpers::add);
        Job closing = job(scheduler::close);
        scheduler.submit(closing);
        submit(scheduler, "waiting", closing);
        Job ready = submit(scheduler, "ready");
        helpers.get(0).run();
        assertThrows(InterruptedIOException.class, () -> scheduler.join(ready));
        assertTrue(closing.succeeded());
        assertEquals(List.of(), ran);
    }

    @Test
    void closingWakesACallerWithoutWaitingForTheJob() {
        JobScheduler scheduler = parallel(2, NEW_THREADS);
        Job slow = underWay(scheduler);
        onceTheCallerWaits(scheduler::close);
        assertThrows(InterruptedIOException.class, () -> scheduler.join(slow));
        assertFalse(slow.isDone());
        gate.release();
    }

    @Test
    void anInterruptEndsTheWaitButNotTheJob() throws IOException {
        JobScheduler scheduler = parallel(2, NEW_THREADS);
        Job slow = underWay(scheduler);
        onceTheCallerWaits(Thread.currentThread()::interrupt);
        assertThrows(InterruptedIOException.class, () -> scheduler.join(slow));
        assertTrue(Thread.interrupted());
        gate.release();
        scheduler.join(slow);
        assertTrue(slow.succeeded());
    }

    @Test
    void theCallerFinishesAloneWhateverTheExecutorDoes() throws IOException {
        Executor idle = task -> {};
        Executor full = task -> {
            throw new RejectedExecutionException();
        };
        Executor threadless = task -> {
            throw new OutOfMemoryError("unable to create native thread");
        };
        for (Executor executor : List.of(idle, full, threadless, Runnable::run)) {
            ran.clear();
            JobScheduler scheduler = parallel(4, executor);
            scheduler.join(submit(scheduler, "c", submit(scheduler, "a"), submit(scheduler, "b")));
            assertEquals(List.of("a", "b", "c"), ran);
        }
    }

    @Test
    void anExecutorThatRejectsIsAskedAgainButSeldom() {
        AtomicInteger asked = new AtomicInteger();
        JobScheduler scheduler = parallel(2, task -> {
            asked.incrementAndGet();
            throw new RejectedExecutionException();
        });
        for (int i = 0; i < 1000; i++) {
            submit(scheduler, "job");
        }
        assertTrue(asked.get() > 1 && asked.get() < 50, asked + " times");
    }
}
