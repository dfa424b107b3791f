package jobcon.cli.launch;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.spec.file.UserFolders;

/**
 * Where the class-data archive of a jar is. An archive fits one Java and one jar in one place, so its name depends on
 * both. The file is complete if it exists, and empty if this Java cannot make one.
 */
record ClassDataArchive(Path jar, Path file) {
    static final String SUFFIX = ".classes";

    /** The path that the {@code jobcon} script will look for. */
    private static final String CHOSEN = "jobcon.archive";

    static ClassDataArchive of(Path jar) {
        String chosen = System.getProperty(CHOSEN);
        Path javaHome = Path.of(System.getProperty("java.home"));
        return new ClassDataArchive(
                jar, chosen != null ? Path.of(chosen) : UserFolders.cache().resolve(name(jar, javaHome)));
    }

    static String name(Path jar, Path javaHome) {
        String key = stamp(jar.toFile()) + stamp(javaHome.resolve("lib/modules").toFile());
        return Integer.toHexString(key.hashCode()) + SUFFIX;
    }

    private static String stamp(File file) {
        return file + " " + file.length() + " " + file.lastModified() + " ";
    }

    /** Runs this JVM's {@code java} with just these options. */
    static ProcessBuilder java(List<String> arguments) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ProcessBuilder java = new ProcessBuilder(command);
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
            java.environment().remove(variable);
        }
        return java;
    }

    boolean isReady() {
        return file.toFile().length() > 0;
    }

    /** Opens the file whose lock lets one process at a time make an archive in this folder. */
    FileChannel openLock() throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        return FileChannel.open(file.resolveSibling("archive.lock"), CREATE, WRITE);
    }

    /** Starts a process of low priority, which may outlive this one, unless one is at work or has failed. */
    void makeInBackground() throws IOException {
        try (FileChannel lock = openLock()) {
            if (lock.tryLock() == null || Files.exists(file)) {
                return;
            }
        }
        ProcessBuilder maker = java(List.of(
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                jar.toString(),
                ArchiveMaker.class.getName(),
                jar.toString(),
                file.toAbsolutePath().toString()));
        // On Windows this path is relative to the current drive.
        Path nice = Path.of("/usr/bin/nice");
        if (nice.isAbsolute() && Files.isExecutable(nice)) {
            maker.command().addAll(0, List.of(nice.toString(), "-n", "19"));
        }
        // Windows cannot delete a folder that a process works in.
        maker.directory(file.toAbsolutePath().toFile().getParentFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }
}
