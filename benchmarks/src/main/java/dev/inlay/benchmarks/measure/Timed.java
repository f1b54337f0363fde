package dev.inlay.benchmarks.measure;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** The JMH benchmark. It does not fork, because a {@link Worker} already is a JVM with one contender in it. */
@State(Scope.Benchmark)
public class Timed {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private static @Nullable Task current;
    private static long cpuNanos;
    private static long allocatedBytes;

    private final Task task = Objects.requireNonNull(current, "Start the benchmark with benchmarks/run");
    private final Escape escape = new Escape();

    static Result measure(Task task, int runs) throws IOException, RunnerException {
        current = task;
        cpuNanos = 0;
        allocatedBytes = 0;
        Statistics millis = new Runner(new OptionsBuilder()
                        .include(Timed.class.getName())
                        .mode(Mode.SingleShotTime)
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .forks(0)
                        .warmupIterations(0)
                        .measurementIterations(runs)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
        current = null;
        long operations = (long) runs * task.operations;
        return new Result(
                task.job,
                Runtime.version().feature(),
                runs,
                millis.getMean() / task.operations,
                millis.getMin() / task.operations,
                cpuNanos / 1e6 / operations,
                allocatedBytes / operations,
                task.fileBytes());
    }

    @Setup(Level.Iteration)
    public void start() throws IOException, JMException {
        task.reset();
        allocatedBytes -= allocatedSoFar();
        cpuNanos -= SYSTEM.getProcessCpuTime();
    }

    @Benchmark
    public Object run() throws IOException {
        task.run(escape);
        return escape;
    }

    @TearDown(Level.Iteration)
    public void stop() throws JMException {
        cpuNanos += SYSTEM.getProcessCpuTime();
        allocatedBytes += allocatedSoFar();
    }

    /** Counts threads that have ended too. It is asked for by name because the API of Java 17 lacks the getter. */
    static long allocatedSoFar() throws JMException {
        return (long) ManagementFactory.getPlatformMBeanServer()
                .getAttribute(new ObjectName(ManagementFactory.THREAD_MXBEAN_NAME), "TotalThreadAllocatedBytes");
    }
}
