package dev.inlay.testing;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kills a process at an exact step of its work on the file system, through the JDK's debugger. */
public final class Debugged {
    private static final Set<String> STEPS =
            Set.of("move", "delete", "deleteIfExists", "createDirectory", "createFile", "createLink");

    private Debugged() {}

    /** Runs a class's {@code main}, and returns true if it was killed before that step, or false if it ended first. */
    public static boolean killAtStep(int step, Class<?> main, Object... arguments) throws Exception {
        LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> settings = launcher.defaultArguments();
        settings.get("options")
                .setValue("-XX:TieredStopAtLevel=1 -cp \"" + System.getProperty("java.class.path") + "\"");
        settings.get("main")
                .setValue(main.getName()
                        + Stream.of(arguments).map(each -> " \"" + each + "\"").collect(Collectors.joining()));
        VirtualMachine child = launcher.launch(settings);
        try {
            ClassPrepareRequest loaded = child.eventRequestManager().createClassPrepareRequest();
            loaded.addClassFilter(Files.class.getName());
            loaded.enable();
            child.classesByName(Files.class.getName()).forEach(files -> breakAtSteps(child, files));
            return runToStep(child, step);
        } finally {
            child.process().destroyForcibly().waitFor();
        }
    }

    private static boolean runToStep(VirtualMachine child, int step) throws Exception {
        for (int steps = 0; ; ) {
            EventSet events = child.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    breakAtSteps(child, loaded.referenceType());
                } else if (event instanceof BreakpointEvent && steps++ == step) {
                    return true;
                } else if (event instanceof VMDisconnectEvent) {
                    if (child.process().waitFor() != 0) {
                        throw new AssertionError(
                                new String(child.process().getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
                    }
                    return false;
                }
            }
            events.resume();
        }
    }

    private static void breakAtSteps(VirtualMachine child, ReferenceType files) {
        for (Method method : files.methods()) {
            if (STEPS.contains(method.name())) {
                child.eventRequestManager()
                        .createBreakpointRequest(method.location())
                        .enable();
            }
        }
    }
}
