package jobcon.cli.launch;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import jobcon.cli.Main;
import jobcon.spec.support.DaemonThreads;

/**
 * The jar's entry point. A manifest cannot set JVM options, so this runs the command in a second JVM that maps the
 * class-data archive. While there is no archive, the command runs in this JVM, and one is made in the background.
 */
public final class Launcher {
    /** Set by the {@code jobcon} script when it has chosen the JVM's options. */
    private static final String LAUNCHED = "jobcon.launched";

    /** In the second JVM, the process id of the first. */
    private static final String PARENT = "jobcon.parent";

    private static final int PARENT_POLL_MILLIS = 500;

    private Launcher() {}

    public static void main(String[] arguments) {
        if (System.getProperty(PARENT) != null) {
            exitWithParent(Long.getLong(PARENT));
        } else if (!Boolean.getBoolean(LAUNCHED)) {
            try {
                Optional<Process> relaunched = relaunch(List.of(arguments));
                if (relaunched.isPresent()) {
                    System.exit(await(relaunched.get()));
                }
            } catch (IOException | InvalidPathException unavailable) {
                // The command runs in this JVM, only more slowly.
            }
        }
        Main.main(arguments);
    }

    private static Optional<Process> relaunch(List<String> arguments) throws IOException {
        Path jar = Path.of(System.getProperty("java.class.path"));
        String system = System.getProperty("os.name");
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (!jar.toFile().isFile() || !canRelaunch(system, options, arguments)) {
            return Optional.empty();
        }
        ClassDataArchive archive = ClassDataArchive.of(jar.toRealPath());
        if (!archive.isReady()) {
            archive.makeInBackground();
            return Optional.empty();
        }
        ProcessBuilder child = ClassDataArchive.java(command(archive, options, arguments));
        return Optional.of(child.inheritIO().start());
    }

    /** Whether a second JVM would behave as this one does. A user's agent, collector or log must stay with the command. */
    static boolean canRelaunch(String system, List<String> options, List<String> arguments) {
        for (String option : options) {
            // macOS sends an application's events to its first process.
            boolean isMacApplication = system.startsWith("Mac") && option.startsWith("-Djpackage.");
            boolean isPassedOn = option.startsWith("-D")
                    || option.startsWith("-Xm")
                    || option.startsWith("-Xss")
                    || option.equals("-XX:+UseSerialGC");
            if (isMacApplication || !isPassedOn) {
                return false;
            }
        }
        // On Windows, the second JVM would parse quotes and wildcards again. U+FFFD stands for a byte that was lost.
        String unsafe = system.startsWith("Windows") ? "\"*?\uFFFD" : "\uFFFD";
        String passed = String.join(" ", options) + String.join(" ", arguments);
        for (int i = 0; i < unsafe.length(); i++) {
            if (passed.indexOf(unsafe.charAt(i)) >= 0) {
                return false;
            }
        }
        return true;
    }

    static List<String> command(ClassDataArchive archive, List<String> options, List<String> arguments) {
        List<String> command = new ArrayList<>(JvmOptions.of(arguments));
        command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
        command.add("-XX:SharedArchiveFile=" + archive.file());
        command.addAll(options);
        command.addAll(List.of("-jar", archive.jar().toString()));
        command.addAll(arguments);
        return command;
    }

    /** A killed first JVM runs no shutdown hook, and must not leave the command running. */
    private static void exitWithParent(long parent) {
        DaemonThreads.start("jobcon-parent", () -> {
            do {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PARENT_POLL_MILLIS));
            } while (ProcessHandle.of(parent).isPresent());
            System.exit(1);
        });
    }

    private static int await(Process child) {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                // Windows sends Ctrl+C to both processes, and its destroy() would not let the child save its files.
                if (File.separatorChar == '/') {
                    child.destroy();
                }
                child.onExit().join();
            }
        });
        try {
            return child.waitFor();
        } catch (InterruptedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
