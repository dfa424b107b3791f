package jobcon.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes a class-data archive for every command, from all of Jobcon's classes and a recorded list of the JDK's and the
 * libraries'. It runs none of them, so it needs no display. A class that is missing from the list only loads more slowly.
 */
public final class ArchiveMaker {
    /** Written by {@code tools/classlist}. */
    private static final String RECORDED_CLASSES = "recorded.classlist";

    /** Enough for a user who has a jar, an application and a second Java. */
    private static final int ARCHIVES_KEPT = 3;

    private ArchiveMaker() {}

    /** Takes the paths of the jar and of the archive. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        ClassDataArchive archive = new ClassDataArchive(Path.of(arguments[0]), Path.of(arguments[1]));
        try (FileChannel lock = archive.openLock()) {
            if (lock.tryLock() != null && !Files.exists(archive.file())) {
                make(archive);
                deleteOldest(archive.file().toAbsolutePath().toFile().getParentFile());
            }
        }
    }

    private static void make(ClassDataArchive archive) throws IOException, InterruptedException {
        Path list = Files.write(archive.file().resolveSibling("archive.list"), classes(archive.jar()));
        Path part = archive.file().resolveSibling("archive.part");
        delete(part.toFile());
        int status = ClassDataArchive.java(List.of(
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + part,
                        "-cp",
                        archive.jar().toString()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start()
                .waitFor();
        Files.delete(list);
        if (status == 0) {
            Files.move(part, archive.file(), StandardCopyOption.ATOMIC_MOVE);
        } else {
            delete(part.toFile());
            if (!wasInterrupted(status)) {
                Files.createFile(archive.file());
            }
        }
    }

    /** Whether SIGHUP, SIGINT, SIGKILL or SIGTERM ended the process, so that another try may succeed. */
    private static boolean wasInterrupted(int status) {
        return List.of(129, 130, 137, 143).contains(status);
    }

    private static List<String> classes(Path jar) throws IOException {
        try (InputStream recorded = Objects.requireNonNull(ArchiveMaker.class.getResourceAsStream(RECORDED_CLASSES));
                ZipFile zip = new ZipFile(jar.toFile())) {
            Stream<String> own = zip.stream()
                    .map(ZipEntry::getName)
                    // Java 17 does not record all of picocli, whose class files are of an old version.
                    .filter(name -> name.startsWith("jobcon/") || name.startsWith("picocli/CommandLine"))
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')));
            // The lines that start with @ name the internals of the Java that recorded them.
            Stream<String> libraries = new String(recorded.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> Runtime.version().feature() == 17 || !line.startsWith("@"));
            return Stream.concat(libraries, own).toList();
        }
    }

    static void deleteOldest(File folder) {
        Stream.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                .filter(file -> file.getName().endsWith(ClassDataArchive.SUFFIX))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(ARCHIVES_KEPT)
                .forEach(ArchiveMaker::delete);
    }

    /** The JVM makes an archive read-only, and on Windows only this API deletes such a file. One in use there stays. */
    private static void delete(File file) {
        file.delete();
    }
}
